/** @import { Child, Props } from "./dom.js" */
/** @import { Icon } from "./icons.js" */
/** @import { Choice } from "arbitre-client/types" */
import { t } from "../texts/index.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @param {Icon} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  return h("button.icon-button", { "aria-label": label, title: label, onclick }, icon(name));
}

/**
 * @param {string} label
 * @param {Child} control
 */
export function labelled(label, control) {
  return h("label.field", h("span.label", label), control);
}

/**
 * The inputs below read and write `holder[name]`. An empty one leaves it undefined, and spaces
 * alone are empty.
 * @param {Props} holder
 * @param {string} name
 * @param {Props} [props]
 */
export function textInput(holder, name, props) {
  const oninput = (/** @type {HTMLInputElement} */ input) => {
    if (!input.value.trim()) input.value = "";
    holder[name] = input.value || undefined;
  };
  return h("input", { value: holder[name] ?? "", autocomplete: "off", oninput }, props);
}

/**
 * @param {Props} holder
 * @param {string} name
 * @param {Props} [props]
 */
export function textArea(holder, name, props) {
  const oninput = (/** @type {HTMLTextAreaElement} */ { value }) => {
    holder[name] = value || undefined;
  };
  return h("textarea", { value: holder[name] ?? "", oninput }, props);
}

/**
 * @param {Props} holder
 * @param {string | number} name
 * @param {Props} [props]
 */
export function numberInput(holder, name, props) {
  const oninput = (/** @type {HTMLInputElement} */ input) => (holder[name] = numberIn(input));
  return h("input", { type: "number", value: String(holder[name] ?? ""), oninput }, props);
}

/** @param {HTMLInputElement} input */
export function numberIn(input) {
  return input.value === "" ? undefined : input.valueAsNumber;
}

/**
 * @param {Props} holder
 * @param {string} name
 * @param {{ id: unknown, label: string }[]} choices
 * @param {Props} [props]
 */
export function select(holder, name, choices, props) {
  const onchange = (/** @type {HTMLSelectElement} */ element) => {
    holder[name] = choices[element.selectedIndex].id;
  };
  const options = choices.map(({ id, label }) =>
    h(
      "option",
      { value: String(id ?? ""), selected: (id ?? null) === (holder[name] ?? null) },
      label,
    ),
  );
  return h("select", { onchange }, props, options);
}

/**
 * Choices for a `select` that may be left empty.
 * @param {{ id: unknown, label: string }[]} choices
 */
export function orNone(choices, label = "—") {
  return [{ id: undefined, label }, ...choices];
}

/**
 * @param {Props} holder
 * @param {string} name
 * @param {string} label
 */
export function checkbox(holder, name, label, byDefault = false) {
  const onchange = (/** @type {HTMLInputElement} */ input) => (holder[name] = input.checked);
  const checked = holder[name] ?? byDefault;
  return h("label.check", h("input", { type: "checkbox", checked, onchange }), label);
}

/**
 * Buttons under one heading.
 * @param {string} label
 * @param {string} layout A class.
 * @param {Child} buttons
 */
export function group(label, layout, buttons) {
  return h("fieldset.group", { key: label }, h("legend.label", label), h(`div.${layout}`, buttons));
}

/**
 * Fields under one heading.
 * @param {string} key
 * @param {string} label
 * @param {Child} content
 */
export function part(key, label, content) {
  return h("fieldset.part", { key }, h("legend", label), content);
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function adder(label, onclick) {
  return h("button.adder", { key: label, onclick }, icon("plus"), label);
}

/**
 * @param {string} name
 * @param {() => unknown} onclick
 */
export function remover(name, onclick) {
  return iconButton("close", t("remove_named", { name }), onclick);
}

/**
 * @param {string} label
 * @param {(file: File) => unknown} chosen
 */
export function fileButton(label, chosen) {
  const onchange = (/** @type {HTMLInputElement} */ input) => {
    const [file] = input.files ?? [];
    input.value = "";
    return file && chosen(file);
  };
  return h("label.button", icon("upload"), label, h("input.unseen", { type: "file", onchange }));
}

/**
 * @param {string} summary
 * @param {Child} content
 * @param {string} [note] What should not be forgotten inside.
 */
export function fold(summary, content, note) {
  return h("details.fold", { key: summary }, h("summary", summary, note && h("b", note)), content);
}

/**
 * @param {Response} response
 * @param {string} name
 */
export async function download(response, name) {
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/**
 * Things with a name, as choices.
 * @param {{ id: string, name: string }[]} things
 * @returns {Choice[]}
 */
export function named(things) {
  return things.map(({ id, name }) => ({ id, label: name }));
}

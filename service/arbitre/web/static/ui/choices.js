/** @import { Choice } from "arbitre-client/types" */
/** @import { Child, Props } from "./dom.js" */
import { alphabetical, t } from "../texts/index.js";
import { h } from "./dom.js";
import { group, labelled, orNone, select } from "./widgets.js";

/**
 * @template T
 * @typedef {object} Binding A value being chosen, and how to change it.
 * @property {string} label
 * @property {T | undefined} value
 * @property {(value: T | undefined) => unknown} set
 * @property {boolean} [required] If not, a second tap takes a choice back.
 */

let datalists = 0;

/**
 * The binding of `holder[name]`.
 * @param {Props} holder
 * @param {string} name
 * @param {string} label
 * @returns {Binding<any>}
 */
export function bind(holder, name, label, required = false) {
  return { label, required, value: holder[name], set: (value) => (holder[name] = value) };
}

/**
 * What makes a button choose a value.
 * @template T
 * @param {Binding<T>} binding
 * @param {T} id
 */
export function chooses({ value, set, required }, id) {
  const onclick = () => set(value === id && !required ? undefined : id);
  return { key: String(id), "aria-pressed": value === id, onclick };
}

/**
 * What makes a button add some values to a list, or take them out if it has them all.
 * @param {Binding<string[]>} binding
 * @param {string[]} ids
 */
export function toggles({ value = [], set }, ids) {
  const chosen = ids.every((id) => value.includes(id));
  const others = value.filter((id) => !ids.includes(id));
  return { "aria-pressed": chosen, onclick: () => set(chosen ? others : [...others, ...ids]) };
}

/**
 * @template T
 * @param {Binding<T>} binding
 * @param {{ id: T, label: Child }[]} choices
 * @param {Child} [other] An input for any other value.
 */
export function chips(binding, choices, other) {
  const buttons = choices.map(({ id, label }) => h("button.chip", chooses(binding, id), label));
  return group(binding.label, "chips", [buttons, other]);
}

/**
 * Chips, of which any number can be chosen.
 * @param {Binding<string[]>} binding
 * @param {Choice[]} choices
 */
export function ticks(binding, choices) {
  const buttons = choices.map(({ id, label }) =>
    h("button.chip", { key: id }, toggles(binding, [id]), label),
  );
  return group(binding.label, "chips", buttons);
}

/**
 * For a question that has no default, since a tick box cannot tell "no" from no answer.
 * @param {Binding<boolean>} binding
 */
export function yesOrNo(binding) {
  return chips(binding, [
    { id: true, label: t("answer_yes") },
    { id: false, label: t("answer_no") },
  ]);
}

/**
 * @param {Binding<string>} binding
 * @param {Choice[]} choices
 */
export function menu({ label, value, set }, choices) {
  const onchange = (/** @type {HTMLSelectElement} */ element) => set(element.value || undefined);
  return labelled(label, select({ value }, "value", orNone(choices), { onchange }));
}

/**
 * A row of tabs, or nothing if there is only one.
 * @template T
 * @param {{ id: T, label: string }[]} choices
 * @param {T | undefined} current
 * @param {(id: T) => unknown} turnTo
 */
export function tabs(choices, current, turnTo) {
  const buttons = choices.map(({ id, label }) => {
    const props = { key: String(id), "aria-pressed": id === current, onclick: () => turnTo(id) };
    return h("button.tab", props, label);
  });
  return buttons.length > 1 && h("div.tabs", buttons);
}

/**
 * An input for any text. The values that are known are suggested, shown and typed by their labels.
 * @param {Pick<Binding<string>, "value" | "set">} binding
 * @param {Choice[]} known
 * @param {Props} props
 */
export function suggestingInput({ value, set }, known, props) {
  const oninput = (/** @type {HTMLInputElement} */ input) => {
    const typed = input.value.trim().toLowerCase();
    const match = known.find(({ label }) => label.toLowerCase() === typed);
    set(typed ? (match?.id ?? input.value) : undefined);
  };
  const mounted = (/** @type {HTMLElement} */ list) => {
    list.id = `suggestions-${++datalists}`;
    list.previousElementSibling?.setAttribute("list", list.id);
  };
  const shown = known.find(({ id }) => id === value)?.label ?? value ?? "";
  const labels = new Set(alphabetical(known).map(({ label }) => label));
  const options = [...labels].map((value) => h("option", { value }));
  return [
    h("input", { value: shown, autocomplete: "off", oninput }, props),
    options.length > 0 && h("datalist", { mounted }, options),
  ];
}

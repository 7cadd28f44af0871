/** @import { Lexicon } from "../lexicon.js" */
/** @import { Props } from "../ui/dom.js" */
import { t } from "../texts/index.js";
import { h } from "../ui/dom.js";
import { ask } from "../ui/shell.js";

/**
 * What a form has changed of the thing that it was opened on.
 * @param {Props} before
 * @param {Props} after
 * @param {string[]} names
 * @returns {Props}
 */
export function changesOf(before, after, names = Object.keys(before)) {
  const changed = names.filter((name) => !same(before[name], after[name]));
  const sent = (/** @type {string} */ name) =>
    name === "sheet" ? withClearings(before.sheet, after.sheet) : (after[name] ?? null);
  return Object.fromEntries(changed.map((name) => [name, sent(name)]));
}

/**
 * The service keeps some fields that a sheet leaves out, so what a form has emptied is null.
 * @param {Props} before
 * @param {Props} after
 */
function withClearings(before, after) {
  const emptied = Object.keys(before).filter((name) => after[name] === undefined);
  return { ...after, ...Object.fromEntries(emptied.map((name) => [name, null])) };
}

/**
 * Someone else saved while a form was open. Resolves to what the user wants saved instead, or to
 * undefined if they go back to the form.
 * @param {Lexicon} lexicon
 * @param {{ base: Props, mine: Props, theirs: Props }} versions
 * @returns {Promise<Props | undefined>}
 */
export async function reconcile(lexicon, { base, mine, theirs }) {
  /** @type {Difference[]} */
  const differences = [];
  const both = merge(base, mine, theirs, "", differences);
  if (!differences.length) return both;
  const line = (/** @type {Difference} */ { pointer, value, clashes }) =>
    h(
      "li",
      lexicon.path(pointer) || lexicon.label("field", "sheet"),
      (typeof value === "number" || pointer === "/name") && [" → ", h("b", String(value))],
      clashes && h("span.hint", ` · ${t("conflict_clash")}`),
    );
  return ask(t("conflict"), (answer) => {
    const choose = (/** @type {Props} */ version) => ({ onclick: () => answer(version) });
    return [
      h("p", { role: "alert" }, t("conflict_why")),
      h("ul.warnings", differences.map(line)),
      h(
        "div.dialog-foot",
        h("button", { onclick: () => answer() }, t("conflict_back")),
        h("button", choose(theirs), t("conflict_theirs")),
        h("button", choose(mine), t("conflict_mine")),
        h("button.primary", choose(both), t("conflict_both")),
      ),
    ];
  });
}

/** @typedef {{ pointer: string, value: unknown, clashes: boolean }} Difference */

/**
 * Each side's changes to the base, and mine where they meet.
 * @param {any} base
 * @param {any} mine
 * @param {any} theirs
 * @param {string} pointer
 * @param {Difference[]} differences It gains each change of theirs.
 * @returns {any}
 */
function merge(base, mine, theirs, pointer, differences) {
  if (same(base, theirs) || same(mine, theirs)) return mine;
  const shapes = [base, mine, theirs].map(shapeOf);
  if (shapes[0] && shapes.every((shape) => shape === shapes[0])) {
    const parts = Object.keys({ ...base, ...mine, ...theirs }).map((key) => [
      key,
      merge(base[key], mine[key], theirs[key], `${pointer}/${key}`, differences),
    ]);
    return Array.isArray(base) ? parts.map(([, part]) => part) : Object.fromEntries(parts);
  }
  const clashes = !same(base, mine);
  differences.push({ pointer, value: theirs, clashes });
  return clashes ? mine : theirs;
}

/**
 * Values of one shape can be merged part by part. Lists must hold the same things, in one order.
 * @param {unknown} value
 */
function shapeOf(value) {
  if (!Array.isArray(value)) return value && typeof value === "object" ? "object" : null;
  return JSON.stringify(value.map((item) => item?.id ?? item?.name ?? item?.label ?? item));
}

/**
 * A form leaves undefined what the service gives as null.
 * @param {any} one
 * @param {any} other
 * @returns {boolean}
 */
export function same(one, other) {
  if (!shapeOf(one) || !shapeOf(other)) return (one ?? null) === (other ?? null);
  return Object.keys({ ...one, ...other }).every((key) => same(one[key], other[key]));
}

import * as characters from "./characters.js";
import * as chores from "./chores.js";
import * as common from "./common.js";
import * as field from "./field.js";
import * as forms from "./forms.js";
import * as moves from "./moves.js";
import * as preparation from "./preparation.js";
import * as seats from "./seats.js";
import * as sheet from "./sheet.js";

const en = {
  ...characters.en,
  ...chores.en,
  ...common.en,
  ...field.en,
  ...forms.en,
  ...moves.en,
  ...preparation.en,
  ...seats.en,
  ...sheet.en,
};
const fr = {
  ...characters.fr,
  ...chores.fr,
  ...common.fr,
  ...field.fr,
  ...forms.fr,
  ...moves.fr,
  ...preparation.fr,
  ...seats.fr,
  ...sheet.fr,
};
const CATALOGUES = { en, fr };
export const LANGUAGES = [
  { id: "en", label: "English" },
  { id: "fr", label: "Français" },
];
/** @type {keyof typeof CATALOGUES} */
let current = "en";

export function language() {
  return current;
}

/**
 * Take the first of these languages that the pages have.
 * @param {...(string | null | undefined)} wishes
 */
export function speak(...wishes) {
  const known = wishes.map((wish) => wish?.slice(0, 2)).find((wish) => wish && wish in CATALOGUES);
  current = /** @type {typeof current} */ (known ?? "en");
  document.documentElement.lang = current;
}

/**
 * @param {keyof typeof en} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  return CATALOGUES[current][key].replace(/{(\w+)}/g, (_, name) => String(values[name]));
}

/** @param {number} value */
export function number(value) {
  return value.toLocaleString(current).replace("-", "−");
}

/** @param {number} value */
export function signed(value) {
  return value < 0 ? number(value) : `+${number(value)}`;
}

/**
 * @param {number} value
 * @param {string} unit One that `Intl` knows, such as `hour`.
 */
export function quantity(value, unit) {
  return value.toLocaleString(current, { style: "unit", unit });
}

/**
 * Rounding never turns a chance into a certainty.
 * @param {number} chance
 */
export function percent(chance) {
  const format = (/** @type {number} */ value) =>
    value.toLocaleString(current, { style: "percent" });
  if (chance > 0 && chance < 0.005) return `<${format(0.01)}`;
  return chance < 1 && chance >= 0.995 ? `>${format(0.99)}` : format(chance);
}

/** @param {string[]} names */
export function listed(names) {
  return new Intl.ListFormat(current).format(names);
}

/**
 * @template {{ label: string }} T
 * @param {T[]} items
 */
export function alphabetical(items) {
  return items.toSorted((one, other) => one.label.localeCompare(other.label, current));
}

/** @import { Choice, Schemas } from "arbitre-client/types" */
/** @import { Binding } from "../ui/choices.js" */
/** @import { Props } from "../ui/dom.js" */
import { number, t } from "../texts/index.js";
import { chips, suggestingInput } from "../ui/choices.js";
import { h } from "../ui/dom.js";
import { numberIn } from "../ui/widgets.js";

/**
 * The usual values are a tap away, and any other can be typed.
 * @param {Binding<number>} binding
 * @param {Schemas["ChoreStep"][]} steps
 * @param {Props} bounds
 */
export function amount(binding, steps, bounds) {
  const input = h("input", bounds, beside(steps, binding), {
    type: "number",
    value: String(binding.value ?? ""),
    oninput: (/** @type {HTMLInputElement} */ input) => binding.set(numberIn(input)),
  });
  const choices = steps.map(({ value, label }) => ({
    id: value,
    label: label ? [label, " ", h("b", number(value))] : number(value),
  }));
  return chips(binding, choices, input);
}

/**
 * The same for a text, where other known values are suggested.
 * @param {Binding<string>} binding
 * @param {Choice[]} usual
 * @param {Choice[]} known
 * @param {Props} bounds
 */
export function words(binding, usual, known, bounds) {
  const props = { ...bounds, ...beside(usual, binding) };
  return chips(binding, usual, suggestingInput(binding, [...usual, ...known], props));
}

/**
 * What names an input that stands beside some chips.
 * @param {unknown[]} usual
 * @param {{ label: string }} binding
 */
function beside(usual, { label }) {
  return { "aria-label": label, placeholder: usual.length ? t("other_value") : null };
}

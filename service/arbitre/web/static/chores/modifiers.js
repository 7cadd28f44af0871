/** @import { Choice, Schemas } from "arbitre-client/types" */
/** @import { Lexicon } from "../lexicon.js" */
/** @import { Binding } from "../ui/choices.js" */
/** @import { Props } from "../ui/dom.js" */
import { signed, t } from "../texts/index.js";
import { bind, chips } from "../ui/choices.js";
import { h } from "../ui/dom.js";
import { group, labelled, numberInput } from "../ui/widgets.js";

const BOUNDS = { flat: 1000, rolled: 100, kept: 100 };
const PARTS = /** @type {(keyof typeof BOUNDS)[]} */ (Object.keys(BOUNDS));

/**
 * Edits a modifier: what it is on, and then the amounts that count there.
 * @param {Lexicon} lexicon
 * @param {Props} modifier
 * @param {Schemas["BonusDescription"][]} bonuses
 */
export function bonusInput(lexicon, modifier, bonuses) {
  const parts = bonuses.find(({ id }) => id === modifier.on)?.parts ?? [];
  for (const part of PARTS.filter((each) => !parts.includes(each))) delete modifier[part];
  return h(
    "div.stack",
    chips(bind(modifier, "on", lexicon.label("field", "on")), bonuses),
    parts.length > 0 && amounts(lexicon, modifier, parts),
  );
}

/**
 * Edits a command's `modifiers`, as one modifier on a known roll.
 * @param {Lexicon} lexicon
 * @param {Binding<Props[]>} binding
 * @param {Choice} on
 */
export function circumstances(lexicon, { label, value, set }, on) {
  const modifier = { label, on: on.id, ...value?.[0] };
  // Every game rolls checks, so what counts on one is the best guess for any other roll.
  const { bonuses } = lexicon.game;
  const like = [on.id, "check"].map((id) => bonuses.find((each) => each.id === id)).find(Boolean);
  const changed = () => set(counts(modifier) ? [modifier] : undefined);
  return group(label, "stack", amounts(lexicon, modifier, like?.parts ?? ["flat"], changed));
}

/**
 * Whether a modifier changes anything.
 * @param {Props} modifier
 */
export function counts(modifier) {
  return PARTS.some((part) => modifier[part]);
}

/**
 * @param {Lexicon} lexicon
 * @param {Props} modifier
 * @param {string[]} parts
 * @param {() => void} [changed]
 */
function amounts(lexicon, modifier, parts, changed) {
  const inputs = PARTS.filter((part) => parts.includes(part)).map((part) => {
    const oninput = (/** @type {HTMLInputElement} */ input) => {
      modifier[part] = input.valueAsNumber || undefined;
      changed?.();
    };
    const props = { min: -BOUNDS[part], max: BOUNDS[part], placeholder: signed(0), oninput };
    const label = part === "flat" ? t("plus_or_minus") : lexicon.label("field", part);
    return labelled(label, numberInput(modifier, part, props));
  });
  return h("div.fields", inputs);
}

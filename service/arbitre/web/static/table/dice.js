/** @import { Schemas } from "arbitre-client/types" */
import { listed, number, signed, t } from "../texts/index.js";
import { h } from "../ui/dom.js";

/** @typedef {Schemas["DicePool"]} Pool */

// Where the dice are not known, a handful of them is seldom of more sides than this.
const USUAL_SIDES = 20;

/**
 * What real dice come to, before they are sent. An unlikely die has to be confirmed, since 77
 * for 7 is a slip that the rules would accept.
 * @param {(number | undefined)[]} values
 * @param {Pool | null | undefined} pool
 */
export function tally(values, pool) {
  const typed = values.filter((value) => value !== undefined);
  const kinds = pool?.dice.flatMap((kind) => Array.from({ length: kind.count }, () => kind));
  const unlikely = typed.filter((value, index) =>
    kinds
      ? kinds[index]?.explodes && value > 2 * kinds[index].sides
      : typed.length > 1 && value > USUAL_SIDES,
  );
  const question = t("unlikely_die", { values: listed(unlikely.map(number)) });
  return [
    h("p.tally", { "aria-live": "polite" }, pool ? total(typed, pool) : sum(typed)),
    unlikely.length > 0 &&
      h(
        "label.check.refusal",
        { key: question },
        h("input", { type: "checkbox", required: true }),
        question,
      ),
  ];
}

/**
 * @param {number[]} values
 * @param {Pool} pool
 */
function total(values, { dice, bonus }) {
  const count = add(dice.map((kind) => kind.count));
  if (values.length !== count) return t("dice_so_far", { typed: values.length, count });
  const left = [...values];
  const kept = dice.flatMap((kind) =>
    left
      .splice(0, kind.count)
      .sort((one, other) => (kind.lowest ? one - other : other - one))
      .slice(0, kind.kept)
      .map((value) => (kind.negative ? -value : value)),
  );
  const terms = bonus ? [...kept, bonus] : kept;
  const working = terms.map((term, index) => (index ? signed(term) : number(term))).join("");
  return [
    h("b", t("dice_total", { total: number(add(terms)) })),
    terms.length > 1 && ` (${working})`,
  ];
}

/** @param {number[]} values */
function sum(values) {
  return values.length > 1 && t("dice_sum", { count: values.length, sum: number(add(values)) });
}

/** @param {number[]} values */
function add(values) {
  return values.reduce((sum, value) => sum + value, 0);
}

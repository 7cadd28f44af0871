/** @import { Child, Props } from "../ui/dom.js" */
import { t } from "../texts/index.js";
import { h } from "../ui/dom.js";
import { iconButton, labelled, numberIn, remover } from "../ui/widgets.js";

const TERM = /([+-]?)(?:(?:(\d+)\*)?([a-z][\w.]*)(?:\/(\d+))?|(\d+))/g;

/**
 * @typedef {{ factor: number, word: string, divisor?: string }} Term
 * @typedef {{ constant?: number, terms: Term[] }} Sum
 */

/**
 * Edits one of an ability's values: a number, to which it may add some of the game's named ones.
 * @param {{ holder: Props, name: string, label: string }} slot
 * @param {() => Promise<string | undefined>} pick Asks for a named number.
 * @param {(word: string) => string} nameOf
 * @param {Props} [props] The number's.
 * @returns {Child}
 */
export function valueInput({ holder, name, label }, pick, nameOf, props) {
  const sum = parse(holder[name]);
  const save = () => (holder[name] = spell(sum));
  /**
   * @param {number | undefined} value
   * @param {(value: number | undefined) => unknown} set
   * @param {Props} [own]
   */
  const whole = (value, set, own) => {
    const oninput = (/** @type {HTMLInputElement} */ input) => {
      const typed = numberIn(input);
      set(typed && Math.trunc(typed));
      save();
    };
    return h("input", { type: "number", value: String(value ?? ""), oninput }, own);
  };
  const add = async () => {
    const word = await pick();
    if (!word) return;
    sum.terms.push({ factor: 1, word });
    save();
  };
  const terms = sum.terms.map((term, index) =>
    h(
      "div.term",
      "+",
      whole(term.factor, (factor = 1) => (term.factor = factor), { "aria-label": t("factor") }),
      `× ${nameOf(term.word)}${term.divisor ? ` ÷ ${term.divisor}` : ""}`,
      remover(nameOf(term.word), () => {
        sum.terms.splice(index, 1);
        save();
      }),
    ),
  );
  const own = terms.length ? {} : props;
  return h(
    "div.value",
    labelled(
      label,
      whole(sum.constant, (constant) => (sum.constant = constant), own),
    ),
    terms,
    iconButton("plus", t("add_number_to", { name: label }), add),
  );
}

/**
 * @param {string | number | null | undefined} value
 * @returns {Sum}
 */
function parse(value) {
  /** @type {Sum} */
  const sum = { terms: [] };
  const found = String(value ?? "")
    .replaceAll(" ", "")
    .matchAll(TERM);
  for (const [, sign, factor = "1", word, divisor, constant] of found) {
    if (word) sum.terms.push({ factor: Number(sign + factor), word, divisor });
    else sum.constant = (sum.constant ?? 0) + Number(sign + constant);
  }
  return sum;
}

/** @param {Sum} sum */
function spell({ constant, terms }) {
  if (!terms.length) return constant;
  const parts = terms.map(({ factor, word, divisor }) => {
    const times = Math.abs(factor) === 1 ? "" : `${Math.abs(factor)}*`;
    return `${factor < 0 ? "-" : "+"} ${times}${word}${divisor ? `/${divisor}` : ""}`;
  });
  return [constant || [], parts].flat().join(" ").replace(/^\+ /, "");
}

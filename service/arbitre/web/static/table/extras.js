/** @import { Action } from "arbitre-client/types" */
/** @import { Props } from "../ui/dom.js" */
/** @import { Pool } from "./dice.js" */
/** @import { Table } from "./table.js" */
import { listed, t } from "../texts/index.js";
import { h } from "../ui/dom.js";
import { checkbox, fold, labelled, named, orNone, remover, select } from "../ui/widgets.js";
import { tally } from "./dice.js";

/**
 * A secret roll, and real dice or cards.
 * @param {Table} table
 * @param {Props} extras
 * @param {Pick<Action, "purposes">} [action] Without it, the GM says what is rolled for.
 * @param {Pool[]} [pools] The dice that it rolls, as far as they are known.
 */
export function gmExtras(table, extras, action, pools = []) {
  /** @type {Props[]} */
  const rolls = extras.rolls ?? [];
  const [first, ...later] = action?.purposes ?? [];
  const expected = [pools[0]?.purpose ?? first, ...later].filter(Boolean);
  const ids = new Set([...expected, ...table.lexicon.game.purposes.map(({ id }) => id)]);
  const purposes = [...ids].map((id) => ({ id, label: table.lexicon.label("purpose", id) }));
  const untyped = [...pools];
  const typed = rolls.map((roll) => take(untyped, roll));
  const add = () => {
    const next = expected.find((id) => !rolls.some(({ purpose }) => purpose === id));
    const { purpose = next ?? expected[0], actor } = untyped.at(0) ?? {};
    extras.rolls = [...rolls, { purpose, actor }];
  };
  const rows = rolls.map((roll, index) =>
    h(
      "div.given-roll",
      { key: `${index} of ${rolls.length}` },
      h(
        "div.row",
        h("div.fields", inputs(table, roll, purposes)),
        remover(t("real_dice"), () => rolls.splice(index, 1)),
      ),
      !roll.cards && tally(roll.values ?? [], typed[index]),
    ),
  );
  return [
    checkbox(extras, "secret", t("secret_rolls")),
    rows,
    h("button.adder", { onclick: add }, t("add_real_dice")),
  ];
}

/**
 * The same in a fold of their own.
 * @param {Table} table
 * @param {Props} extras
 * @param {Pick<Action, "purposes">} action
 * @param {Pool[]} [pools]
 */
export function foldedExtras(table, extras, action, pools) {
  const content = h("div.stack", gmExtras(table, extras, action, pools));
  return fold(t("dice_options"), content, listed(extrasInUse(extras)));
}

/**
 * Remove the pool that some real dice stand for, and give it.
 * @param {Pool[]} pools
 * @param {Props} roll
 */
function take(pools, { purpose, actor }) {
  const at = pools.findIndex(
    (pool) => pool.purpose === purpose && (!actor || actor === pool.actor),
  );
  return at < 0 ? undefined : pools.splice(at, 1)[0];
}

/**
 * What should not be forgotten of them, once they are folded away.
 * @param {Props} extras
 */
export function extrasInUse({ secret, rolls }) {
  return [secret && t("kept_secret"), rolls?.length && t("real_dice")].filter(Boolean);
}

/**
 * @param {Table} table
 * @param {Props} roll
 * @param {{ id: string, label: string }[]} purposes
 */
function inputs({ lexicon, view }, roll, purposes) {
  const placeholder = ["7 3 14", lexicon.family("card")[0]?.id].filter(Boolean).join(" / ");
  const oninput = (/** @type {HTMLInputElement} */ input) => {
    const words = input.value.split(/[\s,;+]+/).filter(Boolean);
    const dice = words.every((word) => /^\d+$/.test(word));
    Object.assign(
      roll,
      dice ? { values: words.map(Number), cards: null } : { values: null, cards: words },
    );
  };
  const value = (roll.values ?? roll.cards ?? []).join(" ");
  const rollers = orNone(named(view.combatants), t("whoever_rolls"));
  return [
    labelled(t("roll_purpose"), select(roll, "purpose", orNone(purposes), { required: true })),
    labelled(t("roll_actor"), select(roll, "actor", rollers)),
    labelled(t("roll_values"), h("input", { required: true, placeholder, value, oninput })),
  ];
}

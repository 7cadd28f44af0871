/** @import { Action, ActionField } from "arbitre-client/types" */
/** @import { Props } from "../ui/dom.js" */
/** @import { Table } from "./table.js" */
import { number, t } from "../texts/index.js";
import { h } from "../ui/dom.js";
import { openDialog } from "../ui/shell.js";
import { checkbox, fold, iconButton, labelled, select } from "../ui/widgets.js";
import { Draft, keyOf } from "./drafts.js";
import { chance, isWager, picker } from "./pickers.js";

// With no more optional fields than this, folding them away would only add a tap.
const FEW = 3;

/**
 * Do an action at once if there is nothing to say about it, or else ask.
 * @param {Table} table
 * @param {Action} action
 * @param {Props} [values]
 */
export function begin(table, action, values) {
  const draft = new Draft(table, action);
  Object.assign(draft.values, values);
  if (action.main && !draft.open.length) return draft.send();
  return openDialog(action.label, (close) => {
    const now = table.actions(action.actor).find((other) => keyOf(other) === keyOf(action));
    return composer(new Draft(table, now ?? action), { sent: close, roomy: true });
  });
}

/**
 * An action's fields, its odds, and the button that sends it.
 * @param {Draft} draft
 * @param {{ sent: () => void, roomy?: boolean }} place A dialog has room for a few options.
 */
export function composer(draft, { sent, roomy }) {
  const { table, action, open } = draft;
  const plain = open.filter((field) => !field.required && field.kind !== "object");
  const isFirst = (/** @type {ActionField} */ field) =>
    field.required ||
    isWager(draft, field) ||
    (roomy && plain.length <= FEW && plain.includes(field));
  const options = [
    ...open.filter((field) => !isFirst(field)).map((field) => picker(draft, field)),
    ...(table.gm && (action.odds || action.sends_actor) ? gmExtras(table, draft.extras) : []),
  ];
  const onsubmit = async (/** @type {HTMLFormElement} */ _, /** @type {SubmitEvent} */ event) => {
    if (await draft.send(event.submitter?.hasAttribute("data-ends-turn"))) sent();
  };
  return h(
    "form.composer",
    { key: keyOf(action), "aria-label": action.label, onsubmit },
    !open.length && h("p", t("confirm_action", { name: action.label })),
    open.filter(isFirst).map((field) => picker(draft, field)),
    options.length > 0 && fold(t("options"), h("div.stack", options)),
    forecast(draft),
    h("div.go", buttons(draft)),
  );
}

/** @param {Draft} draft */
function forecast(draft) {
  const odds = draft.odds();
  if (!odds?.formula) return null;
  const { formula, target_number: target, expected_damage: damage } = odds;
  const parts = [
    target === null ? formula : t("against", { formula, target }),
    damage !== null && t("mean_damage", { amount: number(Math.round(damage * 10) / 10) }),
  ];
  return h("p.forecast", parts.filter(Boolean).join(" · "));
}

/** @param {Draft} draft */
function buttons(draft) {
  const { table, action, actor } = draft;
  const missing = draft.missing();
  const unpicked = Boolean(missing?.choices.length);
  const props = { type: "submit", disabled: unpicked, "aria-busy": table.busy };
  const mayEnd =
    action.sends_actor && actor && table.isActive(actor) && !table.lexicon.game.simultaneous;
  const alone = [action.label, chance(draft)];
  if (!mayEnd) return h("button.primary", props, alone);
  const ending = { ...props, "data-ends-turn": true };
  // A GM with a crowd to play wants each turn over in one go.
  return actor.auto
    ? [
        h("button.primary", ending, t("and_end_turn", { name: action.label }), chance(draft)),
        h("button", props, t("keep_turn")),
      ]
    : [h("button.primary", props, alone), h("button", ending, t("then_end_turn"))];
}

/**
 * A secret roll, and real dice or cards.
 * @param {Table} table
 * @param {Props} extras
 */
export function gmExtras({ lexicon }, extras) {
  const { purposes } = lexicon.game;
  /** @type {Props[]} */
  const rolls = extras.rolls ?? [];
  const rows = rolls.map((roll, index) => {
    const oninput = (/** @type {HTMLInputElement} */ input) => {
      const words = input.value.split(/[\s,;]+/).filter(Boolean);
      const dice = words.every((word) => /^\d+$/.test(word));
      Object.assign(
        roll,
        dice ? { values: words.map(Number), cards: null } : { values: null, cards: words },
      );
    };
    const value = (roll.values ?? roll.cards ?? []).join(" ");
    return h(
      "div.row",
      h(
        "div.fields",
        labelled(t("roll_purpose"), select(roll, "purpose", purposes)),
        labelled(
          t("roll_values"),
          h("input", { required: true, placeholder: "7 3 14", value, oninput }),
        ),
      ),
      iconButton("close", t("remove_named", { name: t("real_dice") }), () =>
        rolls.splice(index, 1),
      ),
    );
  });
  const add = () => (extras.rolls = [...rolls, { purpose: purposes[0]?.id }]);
  return [
    checkbox(extras, "secret", t("secret")),
    rows,
    h("button.adder", { onclick: add }, t("add_real_dice")),
  ];
}

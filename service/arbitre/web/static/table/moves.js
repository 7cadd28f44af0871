/** @import { Action, Combatant, Schemas } from "arbitre-client/types" */
/** @import { Child, Props } from "../ui/dom.js" */
/** @import { Listing } from "./listings.js" */
/** @import { Table } from "./table.js" */
import { advanceCombatant } from "../characters/advancing.js";
import { listed, t } from "../texts/index.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { fold, group, iconButton } from "../ui/widgets.js";
import { card, handOf } from "./cards.js";
import { begin, composer } from "./composer.js";
import { Draft, keyOf } from "./drafts.js";
import { familiesOf, familyTiles } from "./families.js";

// These have a place of their own: among the prompts, or on the combatant's portrait.
const ELSEWHERE = ["answer", "end_turn", "set_gauge", "remove_condition", "edit"];
const MOST_IN_A_ROW = 6;
// The screen already says whose turn it is, and who is awaited.
const EVIDENT = ["core.turn", "core.prompt"];

/**
 * What a combatant can do now. On their turn, their first attack is ready to aim, or the
 * family of actions that they turn to first.
 * @param {Table} table
 * @param {Combatant} actor
 */
export function moves(table, actor) {
  const actions = table.actions(actor.id);
  const own = actions.filter(({ type }) => !ELSEWHERE.includes(type));
  const main = own.filter((action) => action.main).map((action) => new Draft(table, action));
  const rows = main.filter((draft) => draft.open.length && isOneTap(draft));
  const instant = main.filter(({ open }) => !open.length);
  const tabs = main.filter((draft) => !rows.includes(draft) && !instant.includes(draft));
  const families = familiesOf(own);
  const memo = `armed ${actor.id} ${table.view.turn?.round}`;
  const chosen = table.drafts.get(memo);
  const free = table.isActive(actor) || !table.view.turn;
  const picked = tabs.find(({ action }) => keyOf(action) === chosen);
  const family =
    families.find(({ label }) => label === chosen) ??
    families.find(({ main }) => main && free && !picked);
  const armed = family
    ? undefined
    : (picked ?? tabs.find((draft) => draft.target && table.isActive(actor)));
  /** @type {(key: string, label: string, pressed: boolean) => Child} */
  const tab = (key, label, pressed) =>
    h(
      "button.tab",
      { key, "aria-pressed": pressed, onclick: () => table.drafts.set(memo, key) },
      label,
    );
  const choices = [
    ...tabs.map((draft) => tab(keyOf(draft.action), draft.action.label, draft === armed)),
    ...families.map((each) => tab(each.label, each.label, each === family)),
  ];
  const unavailable = free || family ? missingFrom(table.listings.of(actor.id)) : [];
  const reasons = whyNot(
    unavailable.filter((each) => !families.some(({ label }) => label === each.family?.label)),
  );
  const more = own.filter((action) => !action.main && !action.family);
  const ready = Boolean(armed || family);
  const buttons = (/** @type {Action[]} */ some) =>
    h(
      "div.buttons",
      some.map((action) => actionButton(table, action)),
    );
  const end = actions.find(({ type }) => type === "end_turn");
  const hand = handOf(actor);

  return h(
    "div.moves",
    { key: actor.id },
    rows.map(oneTapRow),
    instant.length > 0 && buttons(instant.map(({ action }) => action)),
    choices.length > (armed ? 1 : 0) && h("div.tabs", choices),
    family && familyTiles(table, family, unavailable),
    armed && composer(armed, { sent: () => table.drafts.delete(memo) }),
    hand.length > 0 &&
      !armed?.hand &&
      group(
        t("hand"),
        "hand",
        hand.map((id) => card(table.lexicon, id)),
      ),
    (end || more.length > 0) &&
      h(
        "div.moves-foot",
        end &&
          h(
            ready ? "button.end-turn" : "button.end-turn.primary",
            { onclick: () => begin(table, end) },
            end.label,
            icon("next"),
          ),
        more.length > 0 && fold(t("more_actions"), buttons(more)),
      ),
    reasons.length > 0 &&
      (armed ? fold(t("unavailable"), h("ul.reasons", reasons)) : h("ul.reasons", reasons)),
  );
}

/**
 * Of several actions with one label, one that can be sent makes up for the others.
 * @param {Listing} listing
 */
function missingFrom({ actions, unavailable }) {
  return unavailable.filter(
    ({ type, label, rule }) =>
      !ELSEWHERE.includes(type) &&
      !EVIDENT.includes(rule ?? "") &&
      !actions.some((action) => action.label === label),
  );
}

/**
 * Why buttons are gone, with each reason given once.
 * @param {Schemas["UnavailableAction"][]} unavailable
 */
function whyNot(unavailable) {
  const reasons = new Set(unavailable.map(({ detail }) => detail));
  return [...reasons].map((reason) => {
    const alike = unavailable.filter(({ detail }) => detail === reason);
    const names = alike.map(({ label, family }) => (alike.length > 1 && family?.label) || label);
    return h("li", { key: reason }, h("b", listed([...new Set(names)])), " · ", reason);
  });
}

/**
 * @param {Table} table
 * @param {Action} action
 */
function actionButton(table, action) {
  const buyer = action.advances && table.combatant(action.actor);
  const onclick = () => (buyer ? advanceCombatant(table, buyer) : begin(table, action));
  return h("button", { key: keyOf(action), onclick }, action.label);
}

/** @param {Draft} draft */
function isOneTap(draft) {
  const [field, ...others] = draft.action.fields;
  if (!field?.required || field.kind !== "choice" || others.length) return false;
  return field.choices.length <= MOST_IN_A_ROW && !draft.aims(field) && !draft.holdsCards(field);
}

/** @param {Draft} draft */
function oneTapRow(draft) {
  const { table, action } = draft;
  const [{ name, label, choices }] = action.fields;
  const current = /** @type {Props | undefined} */ (draft.actor?.details)?.[name];
  const chips = choices.map(({ id, label }) => {
    const onclick = () => {
      draft.values[name] = id;
      return draft.send();
    };
    return h("button.chip", { key: id, "aria-pressed": id === current, onclick }, label);
  });
  const dice =
    table.gm &&
    action.purposes.length > 0 &&
    iconButton("dice", t("dice_options"), () => begin(table, action));
  return group(current === undefined ? action.label : label, "chips", [chips, dice]);
}

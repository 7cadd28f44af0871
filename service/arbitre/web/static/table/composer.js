/** @import { Action, ActionField, Schemas } from "arbitre-client/types" */
/** @import { Lexicon } from "../lexicon.js" */
/** @import { Props } from "../ui/dom.js" */
/** @import { Listed } from "./listings.js" */
/** @import { Table } from "./table.js" */
import { listed, number, t } from "../texts/index.js";
import { oneAtATime } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { openDialog } from "../ui/shell.js";
import { fold } from "../ui/widgets.js";
import { budget, isPurchase } from "./budget.js";
import { gauge } from "./combatants.js";
import { blank, Draft, keyOf } from "./drafts.js";
import { extrasInUse, gmExtras } from "./extras.js";
import { chance, isWager, picker } from "./pickers.js";
import { showGone } from "./refusals.js";

// With no more optional fields than this, folding them away would only add a tap.
const FEW = 3;

/**
 * Do an action at once if there is nothing to say about it, or else ask. What is chosen in
 * the dialog goes with it.
 * @param {Table} table
 * @param {Listed} listed
 * @param {Props} [values]
 */
export function begin(table, listed, values) {
  if (!listed.brief) return compose(table, listed, values);
  return withWhole(table, listed, (action) => compose(table, action, values));
}

/**
 * Go on with all of an action's fields, unless it has gone in the meantime.
 * @param {Table} table
 * @param {Listed} listed
 * @param {(action: Action) => unknown} then
 */
export function withWhole(table, listed, then) {
  return oneAtATime(table.listings, async () => {
    const alike = await table.listings.load(searchFor(listed));
    const action = alike.find((each) => takesExample(each, listed)) ?? alike.at(0);
    return action ? then(action) : showGone();
  });
}

/**
 * @param {Table} table
 * @param {Action} action
 * @param {Props} [values]
 */
function compose(table, action, values) {
  const filling = blank(values);
  const draft = new Draft(table, action, filling);
  if (action.main && !action.caution && !draft.open.length) return draft.send();
  return openDialog(action.label, (close) => {
    const listed = table.actions(action.actor).filter((other) => keyOf(other) === keyOf(action));
    const alike = listed[0]?.brief ? table.listings.whole(searchFor(action)) : listed;
    return composer(new Draft(table, alike.length === 1 ? alike[0] : action, filling), {
      sent: close,
      roomy: true,
    });
  });
}

/** @param {Action} action */
function searchFor({ actor, type, label }) {
  return { actor, type, label };
}

/**
 * Two actions may have one label, as two counters of the same name do.
 * @param {Action} action
 * @param {Listed} brief
 */
function takesExample({ fields }, brief) {
  return brief.fields.every(({ name, choices: [example] }) =>
    fields.some((each) => each.name === name && each.choices.some(({ id }) => id === example.id)),
  );
}

/**
 * An action's fields, its odds, and the button that sends it.
 * @param {Draft} draft
 * @param {{ sent: () => void, roomy?: boolean }} place A dialog has room for a few options.
 */
export function composer(draft, { sent, roomy }) {
  const { table, action } = draft;
  const open = draft.open.filter((field) => !isPurchase(draft, field));
  const plain = open.filter((field) => !field.required && field.kind !== "object");
  const isFirst = (/** @type {ActionField} */ field) =>
    field.name !== action.budget?.field &&
    (isEssential(draft, field) ||
      (roomy && (field.item_key || (plain.length <= FEW && plain.includes(field)))));
  const place = (/** @type {ActionField} */ field) => (field.required ? 0 : isUse(field) ? 2 : 1);
  const first = open.filter(isFirst).sort((one, other) => place(one) - place(other));
  const folded = open.filter((field) => !isFirst(field));
  const command = /** @type {Props} */ (draft.command());
  const rolls =
    table.gm && (action.main || action.odds || action.sends_actor || action.purposes.length > 0);
  const inUse = [
    ...folded.filter(({ name }) => command[name]).map(({ label }) => label),
    ...(rolls ? extrasInUse(draft.extras) : []),
  ];
  const options = [
    ...folded.map((field) => picker(draft, field)),
    ...(rolls ? gmExtras(table, draft.extras, action, draft.odds()?.pools) : []),
  ];
  const onsubmit = async (/** @type {HTMLFormElement} */ _, /** @type {SubmitEvent} */ event) => {
    if (await draft.send(event.submitter?.hasAttribute("data-ends-turn"))) sent();
  };
  return h(
    "form.composer",
    { key: keyOf(action), "aria-label": action.label, onsubmit },
    roomy && preamble(draft),
    action.caution && h("p.refusal", action.caution),
    first.map((field) => picker(draft, field)),
    budget(draft),
    options.length > 0 &&
      fold(t(folded.length ? "options" : "dice_options"), h("div.stack", options), listed(inUse)),
    h("div.launch", h("div.go", buttons(draft)), (action.odds || !roomy) && forecast(draft)),
  );
}

/**
 * What it does, what it draws on, and any choice that was made for want of another.
 * @param {Draft} draft
 */
function preamble(draft) {
  const { action, open, gauges } = draft;
  const description = action.family && action.description;
  const settled = action.fields
    .filter((field) => !open.includes(field) && field.kind === "choice" && !draft.aims(field))
    .filter(({ choices }) => !action.family && !action.label.includes(choices[0].label))
    .map(({ label, choices }) => h("p", h("span.hint", label), " ", h("b", choices[0].label)));
  const said = description || action.caution || settled.length > 0 || open.length > 0;
  return [
    description && h("p.description", description),
    gauges.length > 0 && h("div.gauges", gauges.map(gauge)),
    !open.length && settled,
    !said && h("p", t("confirm_action", { name: action.label })),
  ];
}

/**
 * Whether it holds the tick boxes of a roll.
 * @param {ActionField} field
 */
function isUse({ name, kind }) {
  return name === "use" && kind === "choices";
}

/**
 * @param {Draft} draft
 * @param {ActionField} field
 */
function isEssential(draft, field) {
  if (field.kind === "boolean" && field.default) return true;
  if (field.required || field === draft.hand || isWager(draft, field)) return true;
  // What is out of sight is forgotten, and a tick box is to be weighed at each roll.
  if (isUse(field) && field.choices.length <= FEW) return true;
  // So is whether to spend from a gauge, which a field that is named after one does.
  if (draft.action.odds && draft.actor?.gauges.some(({ id }) => id === field.name)) return true;
  // A check aims at nobody: it is about a skill, and the difficulty that the GM sets.
  const setsTerms = field.name === "skill" || (field.kind === "number" && draft.isJudged(field));
  return setsTerms && draft.action.odds && !draft.target;
}

/**
 * What is left to pick, or else what will be rolled. Its line is always there, so that nothing
 * moves under a finger when the odds come in.
 * @param {Draft} draft
 */
function forecast(draft) {
  const missing = unpicked(draft);
  if (missing) return h("p.forecast", t("pick", { name: missing.label }));
  const { table, objection } = draft;
  if (objection) return h("p.forecast.objection", objection);
  const odds = draft.odds();
  if (odds) return h("p.forecast", prospect(table.lexicon, odds));
  const usual = odds === null && draft.action.formula;
  return h("p.forecast", usual && t("usual_dice", { formula: table.lexicon.formula(usual) }));
}

/**
 * The dice, what they have to reach, and the harm to expect.
 * @param {Lexicon} lexicon
 * @param {Schemas["Odds"]} odds
 */
export function prospect(
  lexicon,
  { formula: dice, target_number: target, expected_damage: damage },
) {
  const formula = dice && lexicon.formula(dice);
  const parts = [
    formula && (target == null ? formula : t("against", { formula, target })),
    damage != null && t("mean_damage", { amount: number(Math.round(damage * 10) / 10) }),
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * The first choice that is still to be made. A browser says what is left to type.
 * @param {Draft} draft
 */
function unpicked(draft) {
  const missing = draft.missing();
  return missing && (missing.choices.length || missing.kind === "boolean") ? missing : undefined;
}

/** @param {Draft} draft */
function buttons(draft) {
  const { table, action, actor } = draft;
  const disabled = Boolean(unpicked(draft));
  const props = { type: "submit", disabled, "aria-busy": table.busy };
  // A GM with a crowd to play wants each turn over in one go.
  const brisk = table.gm && !actor?.seat && action.main && draft.target;
  if (!brisk || !actor || !table.isActive(actor) || table.lexicon.game.simultaneous) {
    return h("button.primary", props, action.label, chance(draft));
  }
  const label = t("and_end_turn", { name: action.label });
  return [
    h("button.primary", props, { "data-ends-turn": true }, label, chance(draft)),
    h("button", props, t("keep_turn")),
  ];
}

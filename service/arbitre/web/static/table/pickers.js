/** @import { ActionField, Choice, Schemas } from "arbitre-client/types" */
/** @import { Child, Props } from "../ui/dom.js" */
/** @import { Draft } from "./drafts.js" */
import { resolve, stepOf } from "../forms/schema.js";
import { alphabetical, number, percent, t } from "../texts/index.js";
import { bind, yesOrNo } from "../ui/choices.js";
import { h } from "../ui/dom.js";
import {
  checkbox,
  fold,
  group,
  labelled,
  numberInput,
  orNone,
  select,
  textInput,
} from "../ui/widgets.js";
import { card, handOf } from "./cards.js";
import { groupName, health, marks, seal } from "./combatants.js";

const MOST_CHIPS = 8;
const MOST_UNSORTED = 24;
export const MOST_STEPS = 11;
// Each chance shown is worked out again at every version.
export const MOST_ODDS = 12;

/**
 * Whether a number is one to weigh against the odds, step by step.
 * @param {Draft} draft
 * @param {ActionField} field
 */
export function isWager(draft, field) {
  const { kind, min, max } = field;
  const few = kind === "number" && min !== null && max !== null && max - min < MOST_STEPS;
  return few && draft.action.odds && !draft.isJudged(field);
}

/**
 * The control that suits a field.
 * @param {Draft} draft
 * @param {ActionField} field
 * @returns {Child}
 */
export function picker(draft, field) {
  const { name, label, kind, required, min, max } = field;
  const choices = draft.aims(field)
    ? field.choices.map((each) => counted(draft, each))
    : field.choices;
  const { values } = draft;
  const usual = choices.find(({ id }) => id === field.default);
  const bringsOne = draft.action.fields.some((each) => each.required && each.kind === "object");
  if (name === "id" && kind === "text" && bringsOne) return null;
  if (draft.holdsCards(field)) return cards(draft, field);
  if (field === draft.target) return targets(draft, field);
  if (isWager(draft, field)) return wager(draft, field);
  if (kind === "choice" && choices.length > MOST_CHIPS) {
    const listed = choices.length > MOST_UNSORTED ? alphabetical(choices) : choices;
    return labelled(label, select(values, name, orNone(listed, usual?.label), { required }));
  }
  if (choices.length) {
    const chips = choices.map(({ id, label }) => h("button.chip", pick(draft, field, id), label));
    return [group(label, "chips", chips), field.item_key && particulars(draft, field)];
  }
  if (kind === "boolean") {
    return required ? yesOrNo(bind(values, name, label, true)) : checkbox(values, name, label);
  }
  if (kind === "text" || kind === "formula") {
    return labelled(label, textInput(values, name, { required, maxlength: max }));
  }
  if (kind === "number") {
    const shape = resolve(draft.schema.properties[name], draft.table.lexicon.game.schemas.commands);
    // A limit that the moment sets, such as how far one can still move, is worth knowing ahead.
    const placeholder =
      max !== null && max !== shape.maximum ? t("up_to", { most: number(max) }) : null;
    const props = { required, min, max, step: stepOf(shape), placeholder };
    return labelled(label, numberInput(values, name, props));
  }
  return draft.table.commandForm().property(values, draft.schema, name, "", required);
}

/**
 * A choice of target, under its group's name if it is one.
 * @param {Draft} draft
 * @param {Choice} choice
 */
function counted({ table }, { id, label }) {
  const members = table.view.combatants.filter(({ group }) => group === id);
  return { id, label: members.length ? groupName(members) : label };
}

/**
 * The other properties of the chosen items, such as how hard a manoeuvre is pushed.
 * @param {Draft} draft
 * @param {ActionField} field
 */
function particulars({ table, schema, values, items }, { name, choices, item_key }) {
  const form = table.commandForm();
  const item = resolve(resolve(schema.properties[name], form.document).items, form.document);
  const others = Object.keys(item.properties).filter((key) => key !== item_key);
  const chosen = choices.filter(({ id }) => others.length && values[name]?.includes(id));
  return chosen.map(({ id, label }) =>
    group(
      label,
      "fields",
      others.map((key) => form.property((items[id] ??= {}), item, key)),
    ),
  );
}

/**
 * What makes a button choose, or add and take away.
 * @param {Draft} draft
 * @param {ActionField} field
 * @param {string} id
 */
function pick({ values }, { name, kind, required, max, default: usual }, id) {
  /** @type {string[]} */
  const held = [values[name] ?? []].flat();
  const chosen = held.includes(id);
  const onclick = () => {
    if (kind === "choice") values[name] = chosen && !required ? undefined : id;
    else
      values[name] = chosen
        ? held.filter((other) => other !== id)
        : [...held, id].slice(-(max ?? Infinity));
  };
  return { key: id, "aria-pressed": held.length ? chosen : id === usual, onclick };
}

/**
 * The main field shows the whole hand, with the cards that cannot be played dimmed.
 * @param {Draft} draft
 * @param {ActionField} field
 */
function cards(draft, field) {
  const legal = draft.choices(field).map(({ id }) => id);
  const shown = field === draft.hand ? new Set([...handOf(draft.actor), ...legal]) : legal;
  const buttons = [...shown].map((id) =>
    card(draft.table.lexicon, id, { ...pick(draft, field, id), disabled: !legal.includes(id) }),
  );
  return group(field.label, "hand", buttons);
}

/**
 * @param {Draft} draft
 * @param {ActionField} field
 */
function targets(draft, field) {
  const foes = field.choices.filter(({ id }) => draft.isFoe(id));
  const first = foes.length && draft.action.main ? foes : field.choices;
  const others = field.choices.filter((choice) => !first.includes(choice));
  const tile = (/** @type {Choice} */ choice, weighed = false) => {
    const { id, label } = counted(draft, choice);
    const combatant = draft.table.combatant(id);
    return h(
      "button.target",
      combatant && marks(draft.table, combatant),
      pick(draft, field, id),
      seal(label),
      h("span.name", label),
      combatant && health(combatant),
      weighed && chance(draft, draft.aimedAt(id)),
    );
  };
  return [
    group(
      field.label,
      "targets",
      first.map((choice, index) => tile(choice, index < MOST_ODDS)),
    ),
    others.length > 0 &&
      fold(
        t("other_targets"),
        h(
          "div.targets",
          others.map((choice) => tile(choice)),
        ),
      ),
  ];
}

/**
 * @param {Draft} draft
 * @param {ActionField} field
 */
function wager(draft, { name, label, required, min, max }) {
  const lowest = min ?? 0;
  if (required) draft.values[name] ??= lowest;
  const steps = Array.from({ length: (max ?? 0) - lowest + 1 }, (_, index) => {
    const value = lowest + index;
    const pressed = value === (draft.values[name] ?? draft.schema.properties[name].default ?? 0);
    const changes = { [name]: value || (required ? value : undefined) };
    return stepButton(draft, value, pressed, changes, required ? changes : { [name]: undefined });
  });
  return group(label, "steps", steps);
}

/**
 * One number of a few, with the odds that it gives.
 * @param {Draft} draft
 * @param {number} value
 * @param {boolean} pressed
 * @param {Props} changes
 * @param {Props} [again] What a second press changes.
 */
export function stepButton(draft, value, pressed, changes, again = changes) {
  const onclick = () => Object.assign(draft.values, pressed ? again : changes);
  return h(
    "button.step",
    { key: value, "aria-pressed": pressed, onclick },
    h("b", number(value)),
    chance(draft, changes),
  );
}

/**
 * @param {Draft} draft
 * @param {Props} [changes]
 */
export function chance(draft, changes) {
  return chanceOf(draft.odds(changes));
}

/** @param {Schemas["Odds"] | null | undefined} odds */
export function chanceOf(odds) {
  // A roll against nothing cannot fail, and saying so would mislead. A sure hit is worth knowing.
  const idle = odds?.success === 1 && odds.target_number === null && odds.expected_damage === null;
  return odds && !idle && h("span.chance", { title: t("chance") }, percent(odds.success));
}

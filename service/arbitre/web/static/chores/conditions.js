/** @import { Action, Combatant, Command, Schemas } from "arbitre-client/types" */
/** @import { Table } from "../table/table.js" */
/** @import { Props } from "../ui/dom.js" */
import { durationInput, timeLeft } from "../forms/durations.js";
import { t } from "../texts/index.js";
import { bind, chips, chooses } from "../ui/choices.js";
import { h } from "../ui/dom.js";
import { checkbox, group, labelled, named, textInput } from "../ui/widgets.js";
import { choreDialog } from "./dialog.js";
import { choicesIn } from "./form.js";
import { amount } from "./inputs.js";
import { bonusInput, counts } from "./modifiers.js";
import { several } from "./people.js";

/** @type {Record<string, Props>} */
const IN_A_FIGHT = { turn: { edge: "end", turns: 1 }, round: { rounds: 1 }, rounds: { rounds: 3 } };
/** @type {Record<string, Props>} */
const ON_THE_CLOCK = { minutes: { minutes: 10 }, hour: { hours: 1 }, day: { days: 1 } };

/**
 * One of the game's own conditions. None is chosen at first, and each says what it does.
 * @param {Table} table
 * @param {Action} action
 * @param {Combatant} selected
 */
export function addCondition(table, action, selected) {
  const { lexicon } = table;
  const allowed = choicesIn([action], "condition").map(({ id }) => id);
  const kinds = lexicon.game.conditions.filter(({ id }) => allowed.includes(id));
  const values = start(selected);
  const label = lexicon.label("field", "condition");
  const set = (/** @type {string | undefined} */ id) => {
    values.kind = kinds.find((kind) => kind.id === id);
    values.level = values.kind?.min_level || undefined;
  };
  const option = (/** @type {Schemas["ConditionDescription"]} */ kind) => {
    const id = `about-${kind.id}`;
    const choice = chooses({ label, value: values.kind?.id, set }, kind.id);
    return h(
      "div.condition-option",
      { key: id },
      h("button.name", choice, { "aria-describedby": id }, kind.label),
      h("p.hint", { id }, kind.description),
    );
  };
  return choreDialog(table, action.label, () => {
    // Once one is chosen the others make room, until it is tapped again.
    const options = (values.kind ? [values.kind] : kinds).map(option);
    const { min_level: min, max_level: max } = values.kind ?? {};
    const level = bind(values, "level", lexicon.label("field", "level"));
    const commands = onEach(values, { condition: values.kind?.id, level: values.level });
    return {
      fields: [
        bearers(table, values),
        group(label, "condition-options", options),
        values.kind &&
          kinds.length > 1 &&
          h("button.adder", { onclick: () => set(undefined) }, t("another_condition")),
        max && amount(level, [], { min, max }),
        duration(table, values),
      ],
      missing: commands.length ? !values.kind && label : t("for_whom"),
      verbs: [{ label: action.label, request: { commands } }],
    };
  });
}

/**
 * A condition of the GM's own: a name, and any changes to rolls or stats.
 * @param {Table} table
 * @param {Combatant} selected
 */
export function giveBonus(table, selected) {
  const { lexicon } = table;
  const values = start(selected);
  /** @type {Props[]} */
  const effects = [{}];
  const name = { required: true, maxlength: 200, placeholder: t("bonus_example") };
  return choreDialog(table, t("give_bonus"), () => {
    const label = values.label?.trim();
    const modifiers = effects.filter(({ on }) => on).map((effect) => ({ ...effect, label }));
    const commands = onEach(values, { condition: "custom", label, modifiers });
    const lacking = label ? !modifiers.every(counts) && t("plus_or_minus") : t("name");
    return {
      fields: [
        bearers(table, values),
        labelled(t("name"), textInput(values, "label", name)),
        effects.map((effect) => bonusInput(lexicon, effect, lexicon.game.bonuses)),
        effects.every(counts) &&
          h("button.adder", { onclick: () => effects.push({}) }, t("another_effect")),
        duration(table, values),
        checkbox(values, "secret", t("only_for_me")),
      ],
      missing: commands.length ? lacking : t("for_whom"),
      verbs: [{ label: t("bonus_verb"), request: { commands, secret: values.secret } }],
    };
  });
}

/**
 * @param {Combatant} selected
 * @returns {Props}
 */
function start({ id }) {
  return { targets: [id], target: id, lasts: "always" };
}

/**
 * @param {Table} table
 * @param {Props} values
 */
function bearers(table, values) {
  const everyone = table.lineup.map(({ id }) => id);
  return several(table, bind(values, "targets", t("for_whom")), everyone);
}

/**
 * @param {Table} table
 * @param {Props} values
 */
function duration({ lexicon, view }, values) {
  const usual = { ...(view.turn && IN_A_FIGHT), ...ON_THE_CLOCK };
  /** @type {Props} */
  const names = {
    turn: t("until_turn_ends"),
    round: lexicon.find("word", "this_round") ?? t("this_round"),
  };
  const choices = [
    { id: "always", label: t("until_removed") },
    ...Object.entries(usual).map(([id, until]) => ({
      id,
      label: names[id] ?? timeLeft(lexicon, until),
    })),
    { id: "other", label: t("other_value") },
  ];
  return [
    chips(bind(values, "lasts", lexicon.label("field", "until"), true), choices),
    values.lasts === "other" &&
      durationInput(lexicon, values, t("counted_in"), named(view.combatants)),
  ];
}

/**
 * The commands that put a condition on each who was picked.
 * @param {Props} values
 * @param {Props} condition
 * @returns {Command[]}
 */
function onEach({ targets, lasts, until: other }, condition) {
  const until = lasts === "other" ? other : (IN_A_FIGHT[lasts] ?? ON_THE_CLOCK[lasts]);
  return targets.map((/** @type {string} */ target) => ({
    type: "add_condition",
    target,
    ...condition,
    until: lasts === "turn" ? { ...until, combatant: target } : until,
  }));
}

/** @import { Action, Combatant, Command } from "arbitre-client/types" */
/** @import { Table } from "../table/table.js" */
/** @import { Chore } from "./form.js" */
/** @import { Page } from "./dialog.js" */
/** @import { Props } from "../ui/dom.js" */
import { chanceOf } from "../table/pickers.js";
import { t } from "../texts/index.js";
import { bind, chips, tabs } from "../ui/choices.js";
import { h } from "../ui/dom.js";
import { choreDialog, hint } from "./dialog.js";
import { choicesIn, ChoreForm } from "./form.js";

// A number with no more values than this has a chip for each.
const MOST_STEPS = 12;

/**
 * A chore as its game declares it.
 * @param {Table} table
 * @param {Chore} chore
 * @param {Combatant} [selected]
 */
export function doChore(table, chore, selected) {
  const form = new ChoreForm(table, chore, selected);
  /** @type {Props} */
  const choices = {};
  return choreDialog(table, chore.label, () => page(form, chore.label, choices));
}

/**
 * All that a game awards, with a tab for each. Those who are picked stay so from tab to tab.
 * @param {Table} table
 * @param {Chore[]} chores
 */
export function giveAward(table, chores) {
  const forms = chores.map((chore) => new ChoreForm(table, chore));
  let [form] = forms;
  let { targets } = form.values;
  const turnTo = (/** @type {string} */ id) => {
    targets = form.values.targets ?? targets;
    form = forms.find(({ chore }) => chore.id === id) ?? form;
    if (form.values.targets && targets) form.values.targets = targets;
  };
  return choreDialog(table, t("give_award"), () => {
    const { fields, ...rest } = page(form, t("award_verb"));
    const shown = h("div.stack", { key: form.chore.id }, fields);
    return { ...rest, fields: [tabs(chores, form.chore.id, turnTo), shown] };
  });
}

/**
 * The chore of a game's action that it declares none for.
 * @param {Action} action
 * @returns {Chore}
 */
export function choreOf({ type, label, fields }) {
  return {
    id: label,
    label,
    description: null,
    command: type,
    place: fields.some(({ name }) => name === "target") ? "combatant" : "table",
    given: fields.filter(isFixed).map(({ name, choices: [only] }) => ({ name, value: only.id })),
    lineup: null,
    fields: fields
      .filter((field) => !isFixed(field))
      .map(({ name, label, kind, required, choices, min, max }) => {
        const count = kind === "number" && min != null && max != null ? max - min + 1 : 0;
        const length = count <= MOST_STEPS ? count : 0;
        return {
          name,
          label,
          hint: null,
          required,
          choices,
          steps: Array.from({ length }, (_, at) => ({ value: (min ?? 0) + at, label: null })),
          roles: [],
          start: name === "target" ? "selected" : null,
          folded: false,
          excludes: [],
        };
      }),
  };
}

/** @param {Action["fields"][number]} field */
function isFixed({ name, kind, required, choices }) {
  return name !== "target" && kind === "choice" && required && choices.length === 1;
}

/**
 * @param {ChoreForm} form
 * @param {string} verb
 * @param {Props} [choices] What the GM chose for the combatants of its lineup, by their ids.
 * @returns {Page}
 */
function page(form, verb, choices = {}) {
  const { table, chore, command, missing, extras } = form;
  const { lineup } = chore;
  const weighed = table.actions(null).some(({ type, odds }) => odds && type === chore.command);
  const odds = weighed && !missing ? form.odds() : null;
  const first = lineup
    ? Object.entries(choices).map(([actor, id]) => ({
        type: lineup.command,
        actor,
        [lineup.field]: id,
      }))
    : [];
  const commands = /** @type {Command[]} */ ([...first, command]);
  return {
    fields: [hint(chore.description), lineup && lineupRows(table, lineup, choices), form.draw()],
    missing,
    verbs: [
      {
        label: [verb, chanceOf(odds)],
        request: { commands, secret: extras.secret, rolls: extras.rolls },
      },
    ],
    sent: () => form.remember(),
  };
}

/**
 * A row for each pc, and for each npc who has already chosen.
 * @param {Table} table
 * @param {NonNullable<Chore["lineup"]>} lineup
 * @param {Props} choices
 */
function lineupRows(table, { command, field, detail }, choices) {
  return table.lineup.map(({ id, name, kind, details }) => {
    const present = /** @type {Props | null} */ (details)?.[detail];
    if (kind !== "pc" && !present) return null;
    const offered = choicesIn(table.listings.whole({ actor: id, type: command }), field);
    const binding = { ...bind(choices, id, name, true), value: choices[id] ?? present };
    return offered.length > 0 && h("div", { key: id }, chips(binding, offered));
  });
}

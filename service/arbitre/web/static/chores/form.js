/** @import { Action, Choice, Combatant, Command, Schemas } from "arbitre-client/types" */
/** @import { Table } from "../table/table.js" */
/** @import { Binding } from "../ui/choices.js" */
/** @import { Child, Props } from "../ui/dom.js" */
import { resolve, stepOf } from "../forms/schema.js";
import { foldedExtras } from "../table/extras.js";
import { alphabetical, listed, t } from "../texts/index.js";
import { bind, chips, menu, ticks, yesOrNo } from "../ui/choices.js";
import { h } from "../ui/dom.js";
import { checkbox, fold, named } from "../ui/widgets.js";
import { hint } from "./dialog.js";
import { amount, words } from "./inputs.js";
import { circumstances } from "./modifiers.js";
import { among, party, several, someone } from "./people.js";

/** @typedef {Schemas["ChoreDescription"]} Chore */
/** @typedef {Schemas["ChoreField"]} Field */

/** The search for the actions that chores are made of. */
export const TABLES_OWN = { actor: null };

const MOST_CHIPS = 24;
// In a longer list, the order that the game gives is of less help than the alphabet.
const MOST_UNSORTED = 16;

/** @type {Map<string, Props>} What each chore was last sent with, by encounter. */
const sent = new Map();

/** One of a game's chores, being filled in. */
export class ChoreForm {
  /** @type {Props} */
  values = {};
  /** @type {Props} What goes beside the command: `secret` and `rolls`. */
  extras = {};

  /**
   * @param {Table} table
   * @param {Chore} chore
   * @param {Combatant} [selected]
   */
  constructor(table, chore, selected) {
    this.table = table;
    this.chore = chore;
    this.schema = table.lexicon.commandSchema(chore.command);
    for (const field of chore.fields) this.values[field.name] = this.#start(field, selected);
  }

  /** Whom it is about, whose own options and skills are then offered. */
  get subjects() {
    const aimed = this.chore.fields.filter((field) => this.#shape(field)["x-combatant"]);
    return aimed.flatMap(({ name }) => this.values[name] ?? []);
  }

  /** The fields that were given. */
  get terms() {
    const chosen = Object.entries(this.values).filter(([, value]) => isGiven(value));
    const given = this.chore.given.map(({ name, value }) => [name, value]);
    return /** @type {Props} */ (Object.fromEntries([...chosen, ...given]));
  }

  get command() {
    return /** @type {Command} */ ({ type: this.chore.command, ...this.terms });
  }

  /** The label of what is still to be chosen. */
  get missing() {
    const { fields } = this.chore;
    const { terms } = this;
    const places = fields.flatMap(({ name, roles }) => roles.filter((_, at) => !terms[name]?.[at]));
    /** @type {string[][]} */
    const needs = [
      ...fields.filter(({ required }) => required).map(({ name }) => [name]),
      ...(this.schema["x-one-of"] ?? []),
    ];
    const unmet = needs.filter((names) => !names.some((name) => name in terms));
    return (places[0] ?? fields.find(({ name }) => unmet[0]?.includes(name)))?.label;
  }

  /**
   * Its odds whatever the turn, once they are known.
   * @param {Props} [changes]
   */
  odds(changes) {
    return this.table.odds({ ...this.command, ...changes }, true);
  }

  remember() {
    sent.set(this.#key, this.values);
  }

  /**
   * @param {string[]} [subjects]
   * @returns {Child}
   */
  draw(subjects = this.subjects) {
    const { table, chore, extras } = this;
    const input = (/** @type {Field} */ field) => {
      const control = this.#input(field, subjects);
      return control && h("div", { key: field.name }, control, hint(field.hint));
    };
    const folded = chore.fields.filter((field) => field.folded);
    const inUse = folded.filter(({ name }) => name in this.terms).map(({ label }) => label);
    const type = chore.place === "check" ? "ask_check" : chore.command;
    const action = table.listings.whole(TABLES_OWN).find((each) => each.type === type);
    return [
      chore.fields.filter((field) => !field.folded).map(input),
      folded.length > 0 && fold(t("seldom"), h("div.stack", folded.map(input)), listed(inUse)),
      action &&
        action.purposes.length > 0 &&
        foldedExtras(table, extras, action, this.#pools(action)),
    ];
  }

  /** @param {Action} action */
  #pools(action) {
    return action.odds && !this.missing ? this.odds()?.pools : [];
  }

  get #key() {
    return `${this.table.view.id} ${this.chore.id}`;
  }

  /** @param {Field} field */
  #shape({ name }) {
    return resolve(this.schema.properties[name], this.table.lexicon.game.schemas.commands);
  }

  /**
   * @param {Field} field
   * @param {Combatant | undefined} selected
   */
  #start(field, selected) {
    if (!field.start) return undefined;
    const starts = {
      party: party(this.table, this.chore.place === "award"),
      selected: selected ? [selected.id] : [],
      last: [sent.get(this.#key)?.[field.name] ?? []].flat(),
    };
    const allowed = this.#people(field);
    const ids = starts[field.start].map((id) => (allowed.includes(id) ? id : undefined));
    if (field.roles.length) return ids;
    return this.#shape(field).type === "array" ? ids.filter(Boolean) : ids[0];
  }

  /**
   * Those whom the rules accept in a field, or everyone if no action says.
   * @param {Field} field
   */
  #people({ name, choices }) {
    const offered = choices.length ? choices : choicesIn(this.#actions(null), name);
    return (offered.length ? offered : this.table.lineup).map(({ id }) => id);
  }

  /** @param {string | null} actor */
  #actions(actor) {
    const type = this.chore.command;
    const listed = this.table.listings.whole(actor ? { actor, type } : TABLES_OWN);
    return listed.filter((action) => action.type === type);
  }

  /**
   * The choices that these combatants have of their own.
   * @param {Field} field
   * @param {string[]} subjects
   */
  #theirs({ name }, subjects) {
    const about = (/** @type {Action} */ action) =>
      choicesIn([action], "target").some(({ id }) => subjects.includes(id));
    const own = this.chore.place === "check" ? subjects.flatMap((id) => this.#actions(id)) : [];
    return choicesIn([...this.#actions(null).filter(about), ...own], name);
  }

  /**
   * @param {Field} field
   * @param {string[]} subjects
   * @returns {Child}
   */
  #input(field, subjects) {
    const { table, values } = this;
    const { name, label, required, choices } = field;
    const shape = this.#shape(field);
    const set = (/** @type {unknown} */ value) => {
      values[name] = value;
      if (isGiven(value)) for (const other of field.excludes) delete values[other];
    };
    /** @type {Binding<any>} */
    const binding = { label, required, value: values[name], set };
    if (shape["x-combatant"]) return this.#combatants(field, binding);
    if (shape.enum) {
      const all = shape.enum.map((/** @type {string} */ id) => ({
        id,
        label: table.lexicon.name(name, id),
      }));
      const offered = choices.length ? choices : all;
      const some = offered.length > MOST_UNSORTED ? alphabetical(offered) : offered;
      return some.length > MOST_CHIPS || field.folded ? menu(binding, some) : chips(binding, some);
    }
    if (shape.type === "boolean") {
      return typeof shape.default === "boolean"
        ? checkbox(values, name, label, shape.default)
        : yesOrNo(binding);
    }
    if (shape.type === "integer" || shape.type === "number") {
      const bounds = { min: shape.minimum, max: shape.maximum, step: stepOf(shape) };
      return amount(binding, field.steps, bounds);
    }
    const theirs = this.#theirs(field, subjects);
    if (shape.type === "string") {
      const known = [...theirs, ...table.lexicon.family(name)];
      return words(binding, choices, known, { maxlength: shape.maxLength });
    }
    if (name === "modifiers" && choices.length)
      return circumstances(table.lexicon, binding, choices[0]);
    if (shape.items?.type !== "string") {
      return table.commandForm().property(values, this.schema, name, "", required);
    }
    const options = [...choices, ...theirs];
    values[name] &&= options.map(({ id }) => id).filter((id) => values[name].includes(id));
    return options.length > 0 && ticks(binding, options);
  }

  /**
   * @param {Field} field
   * @param {Binding<any>} binding
   */
  #combatants(field, binding) {
    const { table } = this;
    const ids = this.#people(field);
    const people = named(among(table, ids));
    if (field.roles.length) {
      const places = (this.values[field.name] ??= []);
      const menus = field.roles.map(({ label }, at) => menu(bind(places, `${at}`, label), people));
      return h("div.fields", menus);
    }
    if (this.#shape(field).type === "array") return several(table, binding, ids);
    return field.required ? someone(table, binding, ids) : menu(binding, people);
  }
}

/** @param {unknown} value */
function isGiven(value) {
  return Array.isArray(value) ? value.length > 0 : value !== undefined;
}

/**
 * All that some actions offer for a field, each once.
 * @param {Action[]} actions
 * @param {string} name
 * @returns {Choice[]}
 */
export function choicesIn(actions, name) {
  const all = actions.flatMap(({ fields }) =>
    fields.flatMap((field) => (field.name === name ? field.choices : [])),
  );
  return [...new Map(all.map((choice) => [choice.id, choice])).values()];
}

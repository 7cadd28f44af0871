/** @import { Action, ActionField, Command } from "arbitre-client/types" */
/** @import { Props } from "../ui/dom.js" */
/** @import { Table } from "./table.js" */
import { isCard } from "./cards.js";

/**
 * @typedef {object} Filling
 * @property {Props} values
 * @property {Props} extras What goes beside the command: `secret` and `rolls`.
 * @property {Props} items Where a choice is sent as an object, its other properties, by id.
 */

/** @returns {Filling} */
export function blank(values = {}) {
  return { values: { ...values }, extras: {}, items: {} };
}

/**
 * Where, among a draft's values, is how many times a choice is bought.
 * @param {ActionField} field
 * @param {string} id
 */
export function countKey({ name }, id) {
  return `${name}.${id}`;
}

/** @param {Action} action */
export function keyOf({ actor, type, label }) {
  return `${actor} ${type} ${label}`;
}

/**
 * The one value that a required field can take, if so it is.
 * @param {ActionField} field
 */
function onlyValue({ kind, required, min, max, choices, default: start }) {
  if (!required) return undefined;
  if (kind === "choice" && choices.length === 1) return choices[0].id;
  if (kind === "choices" && choices.length === 1) return [choices[0].id];
  if (kind === "boolean" && start) return true;
  return kind === "number" && min !== null && min === max ? min : undefined;
}

/** An action being filled in. What was chosen is kept for as long as it stays legal. */
export class Draft {
  /**
   * @param {Table} table
   * @param {Action} action
   * @param {Filling} [filling] A dialog's own. Without it, the table keeps one until it is sent.
   */
  constructor(table, action, filling) {
    this.table = table;
    this.action = action;
    this.actor = table.combatant(action.actor);
    this.schema = table.lexicon.commandSchema(action.type);
    const key = keyOf(action);
    if (!filling && !table.drafts.has(key)) table.drafts.set(key, blank());
    /** @type {Filling} */
    const { values, extras, items } = filling ?? table.drafts.get(key);
    this.values = values;
    this.extras = extras;
    this.items = items;
    for (const field of action.fields) this.#settle(field);
  }

  /** The fields that there is something to say about. */
  get open() {
    return this.action.fields.filter((field) => {
      const worthSeeing =
        this.holdsCards(field) || (this.aims(field) && field.choices[0]?.id !== this.action.actor);
      return onlyValue(field) === undefined || worthSeeing;
    });
  }

  /** The field that says at whom this combatant acts. */
  get target() {
    return this.actor && this.open.find((field) => field.required && this.aims(field));
  }

  /** Those of its actor that it draws on. */
  get gauges() {
    return this.action.gauges.flatMap((id) => this.actor?.gauges.filter((g) => g.id === id) ?? []);
  }

  /**
   * The values that aim it at one combatant.
   * @param {string} id
   */
  aimedAt(id) {
    const { target } = this;
    return target ? { [target.name]: target.kind === "choices" ? [id] : id } : {};
  }

  /** The field that is picked from the combatant's hand. */
  get hand() {
    return this.action.fields.find(
      (field) => (field.required || field.kind === "choice") && this.holdsCards(field),
    );
  }

  /** @param {ActionField} field */
  aims({ name }) {
    return Boolean(this.schema.properties[name]["x-combatant"]);
  }

  /** @param {ActionField} field */
  isJudged({ name }) {
    return Boolean(this.schema.properties[name]["x-gm-only"]);
  }

  /** @param {ActionField} field */
  holdsCards({ choices }) {
    return choices.length > 0 && choices.every(({ id }) => isCard(this.table.lexicon, id));
  }

  /**
   * The card that is played cannot also be added to itself.
   * @param {ActionField} field
   */
  choices(field) {
    const played = this.hand && field !== this.hand && this.values[this.hand.name];
    return field.choices.filter(({ id }) => id !== played);
  }

  /** @param {string} id */
  isFoe(id) {
    const other = this.table.combatant(id);
    return other?.side !== this.actor?.side && other?.status === "up";
  }

  /** The first required field with nothing in it. */
  missing(values = this.values) {
    return this.action.fields.find(({ name, required, kind, min }) => {
      const least = kind === "choices" ? Math.max(1, min ?? 1) : 0;
      return required && (values[name] === undefined || values[name].length < least);
    });
  }

  /** @returns {Command} */
  command(values = this.values) {
    const { type, actor, sends_actor, fields } = this.action;
    /** @type {Props} */
    const given = sends_actor ? { actor } : {};
    for (const field of fields) {
      const value = values[field.name];
      if (value === undefined || value.length === 0) continue;
      const { name, item_key, count_key } = field;
      const item = (/** @type {string} */ id) => ({
        ...this.items[id],
        ...(count_key && { [count_key]: values[countKey(field, id)] }),
        [item_key ?? "id"]: id,
      });
      given[name] = item_key ? value.map(item) : value;
    }
    return { type, ...given };
  }

  /**
   * The odds with some values changed, once they are known and if this seat may know them.
   * @param {Props} [changes]
   */
  odds(changes) {
    const values = { ...this.values, ...changes };
    return this.#isWeighable(values) && !this.#isBlind(values)
      ? this.table.odds(this.command(values))
      : null;
  }

  /** What the rules have against it as it stands, once that is known. */
  get objection() {
    if (!this.#isWeighable(this.values)) return null;
    // Each choice that is listed was accepted by itself.
    const given = /** @type {Props} */ (this.command());
    const bare = this.action.fields.every(({ name, required }) => required || !(name in given));
    return bare && this.#isBlind(this.values) ? null : this.table.objection(this.command());
  }

  async send(endTurn = false) {
    const { secret, rolls } = this.extras;
    const aim = this.target?.kind === "choice" && this.values[this.target.name];
    if (aim) this.table.aims.set(this.#aimer, aim);
    const accepted = await this.table.send({
      command: this.command(),
      end_turn: endTurn,
      secret,
      rolls,
    });
    if (accepted) this.table.drafts.delete(keyOf(this.action));
    return accepted;
  }

  /** @param {Props} values */
  #isWeighable(values) {
    return this.action.odds && !this.missing(values);
  }

  /**
   * Whether it aims at someone whose numbers are the GM's, so that its odds would be refused.
   * @param {Props} values
   */
  #isBlind(values) {
    const { table, action } = this;
    if (table.gm || !action.odds_need_numbers) return false;
    const aimed = action.fields.filter((field) => this.aims(field));
    const ids = aimed.flatMap(({ name }) => values[name] ?? []);
    return ids.some((id) => table.combatant(id)?.gauges.length === 0);
  }

  get #aimer() {
    return this.actor?.group ?? this.action.actor ?? "";
  }

  /** @param {ActionField} field */
  #settle(field) {
    const { values } = this;
    const { name, kind, required } = field;
    const ids = this.choices(field).map(({ id }) => id);
    const only = onlyValue(field);
    if (only !== undefined) values[name] = only;
    else if (kind === "boolean" && field.default) values[name] ??= true;
    else if (kind === "choices")
      values[name] = values[name]?.filter((/** @type {string} */ id) => ids.includes(id));
    else if (kind === "choice" && !ids.includes(values[name]))
      values[name] = required || field === this.hand ? this.#suggest(field, ids) : undefined;
  }

  /**
   * Nothing is chosen for the user but what the game suggests, or the obvious foe.
   * @param {ActionField} field
   * @param {string[]} ids
   */
  #suggest(field, ids) {
    if (field.default || !this.aims(field)) return field.default ?? undefined;
    const foes = this.actor && this.action.main ? ids.filter((id) => this.isFoe(id)) : [];
    return foes.length === 1 ? foes[0] : foes.find((id) => id === this.table.aims.get(this.#aimer));
  }
}

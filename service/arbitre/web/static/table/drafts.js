/** @import { Action, ActionField, Command, Schemas } from "arbitre-client/types" */
/** @import { Props } from "../ui/dom.js" */
/** @import { Table } from "./table.js" */
import { isCard } from "./cards.js";

/** @param {Action} action */
export function keyOf({ actor, type, label }) {
  return `${actor} ${type} ${label}`;
}

/** @param {ActionField} field */
function isPinned({ kind, required, min, max }) {
  return kind === "number" && required && min !== null && min === max;
}

/** An action being filled in. What was chosen is kept for as long as it stays legal. */
export class Draft {
  /**
   * @param {Table} table
   * @param {Action} action
   */
  constructor(table, action) {
    this.table = table;
    this.action = action;
    this.actor = table.combatant(action.actor);
    this.schema = table.lexicon.commandSchema(action.type);
    const key = keyOf(action);
    if (!table.drafts.has(key)) table.drafts.set(key, { values: {}, extras: {}, items: {} });
    /** @type {{ values: Props, extras: Props, items: Props }} */
    const { values, extras, items } = table.drafts.get(key);
    this.values = values;
    /** What goes beside the command: `secret` and `rolls`. */
    this.extras = extras;
    /** Where a choice is sent as an object, its other properties, by id. */
    this.items = items;
    for (const field of action.fields.filter(({ choices }) => choices.length)) this.#settle(field);
    for (const { name, min } of action.fields.filter(isPinned)) values[name] = min;
  }

  /** The fields that there is something to say about. */
  get open() {
    return this.action.fields.filter((field) => {
      const fixed =
        field.required && (field.kind === "choice" ? field.choices.length === 1 : isPinned(field));
      const worthSeeing =
        this.holdsCards(field) || (this.aims(field) && field.choices[0]?.id !== this.action.actor);
      return !fixed || worthSeeing;
    });
  }

  /** The field that says at whom this combatant acts. */
  get target() {
    return (
      this.actor &&
      this.open.find((field) => field.required && field.kind === "choice" && this.aims(field))
    );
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
    for (const { name, item_key } of fields) {
      const value = values[name];
      if (value === undefined || value.length === 0) continue;
      given[name] = item_key
        ? value.map((/** @type {string} */ id) => ({ ...this.items[id], [item_key]: id }))
        : value;
    }
    return { type, ...given };
  }

  /**
   * The odds with some values changed, once they are known and if this seat may know them.
   * @param {Props} [changes]
   * @returns {Schemas["Odds"] | null | undefined}
   */
  odds(changes) {
    const { table } = this;
    const values = { ...this.values, ...changes };
    if (!this.action.odds || this.missing(values)) return null;
    const body = /** @type {Schemas["OddsRequest"]} */ ({ command: this.command(values) });
    const odds = table.ask(JSON.stringify(body), () =>
      table.client.post(
        "/v1/encounters/{encounter_id}/odds",
        { encounter_id: table.view.id },
        body,
      ),
    );
    // A roll against nothing cannot fail, and saying so would mislead.
    return odds?.success === 1 && odds.target_number === null ? null : odds;
  }

  async send(endTurn = false) {
    const { secret, rolls } = this.extras;
    const aim = this.target && this.values[this.target.name];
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

  get #aimer() {
    return this.actor?.group ?? this.action.actor ?? "";
  }

  /** @param {ActionField} field */
  #settle(field) {
    const { name, kind, required } = field;
    const ids = this.choices(field).map(({ id }) => id);
    const held = this.values[name];
    if (kind === "choices")
      this.values[name] = held?.filter((/** @type {string} */ id) => ids.includes(id));
    else if (!ids.includes(held))
      this.values[name] = required || field === this.hand ? this.#suggest(field, ids) : undefined;
  }

  /**
   * @param {ActionField} field
   * @param {string[]} ids
   */
  #suggest(field, ids) {
    if (ids.length === 1) return ids[0];
    if (!this.aims(field)) return ids[0];
    const foes = this.actor && this.action.main ? ids.filter((id) => this.isFoe(id)) : [];
    return foes.length === 1 ? foes[0] : foes.find((id) => id === this.table.aims.get(this.#aimer));
  }
}

/** @import { Action, Frame, Schemas } from "arbitre-client/types" */
/** @import { Table } from "./table.js" */
import { Problem } from "arbitre-client";
import { resolve } from "../forms/schema.js";

/**
 * A lesser action comes in brief: its only fields are some required ones, each with a choice that
 * is accepted, or with every `target` if it has no actor.
 * @typedef {Action & { brief?: boolean }} Listed
 */
/** @typedef {{ actions: Listed[], unavailable: Schemas["UnavailableAction"][] }} Listing */
/** @typedef {{ actor: string | null, type?: string, label?: string }} Search */

/** What a screen shows at once. The rest is asked for when it is opened. */
export const AT_A_GLANCE = /** @type {const} */ ({
  actions_for: "active",
  brief: true,
  explain: true,
});

const PATIENCE = 8000;
const PATIENCE_WHEN_LOST = 1500;
/** @type {Listing} */
const NOTHING = { actions: [], unavailable: [] };

/** The legal actions of a table's seat. */
export class Listings {
  #table;
  #any = false;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {Pick<Frame, "actions" | "lesser" | "unavailable">} news */
  take({ actions, lesser, unavailable }) {
    const all = this.#listing({ items: actions ?? [], lesser, unavailable });
    this.#any = all.actions.length > 0;
    for (const actor of new Set([null, ...all.actions.map(({ actor }) => actor)])) {
      this.#table.answers.know(`actions ${actor}`, {
        actions: all.actions.filter((each) => each.actor === actor),
        unavailable: all.unavailable.filter((each) => each.actor === actor),
      });
    }
  }

  /**
   * A combatant's, or with null those of nobody in particular.
   * @param {string | null} actor
   * @returns {Listing}
   */
  of(actor) {
    if (this.#table.past || !this.#any) return NOTHING;
    const read = async () => this.#listing(await this.#get({ actor }, { brief: true }));
    return this.#table.answers.latest(`actions ${actor}`, read) ?? NOTHING;
  }

  /**
   * Actions with all their fields: none until they first come.
   * @param {Search} search
   */
  whole(search) {
    if (this.#table.past || !this.#any) return [];
    return this.#table.answers.latest(JSON.stringify(search), () => this.#read(search)) ?? [];
  }

  /**
   * The same, to open a dialog with: none if the table has left the encounter meanwhile.
   * @param {Search} search
   */
  async load(search) {
    const { answers, past } = this.#table;
    if (past || !this.#any) return [];
    const actions = await answers.waitFor(JSON.stringify(search), () => this.#read(search));
    return answers === this.#table.answers ? actions : [];
  }

  /** @param {Search} search */
  async #read(search) {
    const { items } = await this.#get(search, search.actor ? {} : { actions_for: "active" });
    return items.filter(({ actor }) => actor === search.actor);
  }

  /**
   * It gives up soon, or else a dialog would open long after its tap.
   * @param {Search} search
   * @param {object} options
   */
  #get(search, options) {
    const { client, view, status } = this.#table;
    const signal = AbortSignal.timeout(status === "lost" ? PATIENCE_WHEN_LOST : PATIENCE);
    const query = { encounter_id: view.id, ...search, ...options, explain: true };
    return client.get("/v1/encounters/{encounter_id}/actions", query, signal).catch((error) => {
      throw error instanceof Problem ? error : Problem.unreachable(error);
    });
  }

  /**
   * @param {Omit<Schemas["Actions"], "version">} listed
   * @returns {Listing}
   */
  #listing({ items, lesser, unavailable }) {
    return { actions: [...items, ...lesser.map((each) => this.#spelledOut(each))], unavailable };
  }

  /**
   * @param {Schemas["BriefAction"]} brief
   * @returns {Listed}
   */
  #spelledOut({ example = {}, targets, ...brief }) {
    const { lexicon } = this.#table;
    const { properties } = lexicon.commandSchema(brief.type);
    const fields = Object.entries(example).map(([name, id]) => {
      const { type } = resolve(properties[name], lexicon.game.schemas.commands);
      const ids = (name === "target" && targets) || [id];
      const choices = ids.map((id) => ({ id, label: id }));
      return { name, kind: type === "array" ? "choices" : "choice", required: true, choices };
    });
    const sends_actor = Boolean(brief.actor && properties.actor);
    const usual = { main: false, odds: false, gauges: [], purposes: [] };
    return /** @type {any} */ ({ ...usual, ...brief, brief: true, sends_actor, fields });
  }
}

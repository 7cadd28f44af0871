/** @import { Command, Schemas } from "arbitre-client/types" */
/** @import { Table } from "./table.js" */
import { Problem } from "arbitre-client";

/** @typedef {{ commands: Command[], reply: Promise<Schemas["FormOdds"]> }} Form */

const MOST_COMMANDS = 100;

/** Asks in one request for all the odds of a form that one drawing shows. */
export class Weighing {
  #table;
  /** @type {Map<string, Form>} Apart by command, as one that is badly typed fails them all. */
  #unsent = new Map();

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /**
   * Its odds, or why it has none.
   * @param {Command} command
   * @param {boolean} force
   * @returns {Promise<Schemas["Odds"] | Problem | null>}
   */
  async weigh(command, force) {
    const key = `${command.type} ${force}`;
    const form = this.#unsent.get(key) ?? this.#begin(key, force);
    const index = form.commands.push(command) - 1;
    if (form.commands.length === MOST_COMMANDS) this.#unsent.delete(key);
    const { odds, refused } = (await form.reply).items[index];
    return refused ? new Problem({ status: 409, ...refused }) : odds;
  }

  /**
   * @param {string} key
   * @param {boolean} force
   */
  #begin(key, force) {
    const { client, view } = this.#table;
    /** @type {any[]} */
    const commands = [];
    // A drawing never pauses, so this runs once it has asked for everything.
    const reply = Promise.resolve().then(() => {
      this.#unsent.delete(key);
      const path = { encounter_id: view.id };
      return client.post("/v1/encounters/{encounter_id}/odds/form", path, { commands, force });
    });
    this.#unsent.set(key, { commands, reply });
    return { commands, reply };
  }
}

/** @import { Client } from "arbitre-client" */
/** @import { Choice, Game, Me } from "arbitre-client/types" */

/** @typedef {{ client: Client, me: Me, lexicon: Lexicon }} Seated */

/** A game's words and shapes. They are all that the pages know of it. */
export class Lexicon {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  /**
   * @param {string} family
   * @param {unknown} id
   * @returns {string | undefined}
   */
  find(family, id) {
    return this.game.labels[`${family}.${id}`];
  }

  /**
   * @param {string} family
   * @param {unknown} id
   */
  label(family, id) {
    const words = String(id).replaceAll("_", " ");
    return this.find(family, id) ?? words.charAt(0).toUpperCase() + words.slice(1);
  }

  /**
   * @param {string} family
   * @returns {Choice[]}
   */
  family(family) {
    return Object.entries(this.game.labels)
      .filter(([key]) => key.startsWith(`${family}.`))
      .map(([key, label]) => ({ id: key.slice(family.length + 1), label }));
  }

  /**
   * @param {string} type
   * @returns {Record<string, any>}
   */
  commandSchema(type) {
    const { discriminator, $defs } = /** @type {any} */ (this.game.schemas.commands);
    return $defs[discriminator.mapping[type].split("/").pop()];
  }

  /** @returns {Choice[]} */
  commands() {
    const { mapping } = /** @type {any} */ (this.game.schemas.commands.discriminator);
    return Object.keys(mapping).map((id) => ({ id, label: this.label("command", id) }));
  }
}

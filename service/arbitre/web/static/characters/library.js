/** @import { Client } from "arbitre-client" */
/** @import { LibraryEntry, Schemas } from "arbitre-client/types" */
/** @import { Named } from "../forms/picking.js" */
/** @import { Schema } from "../forms/schema.js" */
/** @import { Lexicon, Seated } from "../lexicon.js" */
import { alphabetical, t } from "../texts/index.js";

/** @type {WeakMap<Client, [LibraryEntry[], Schemas["Vocabulary"]]>} */
const shipped = new WeakMap();

/** A game's entries with the campaign's own, and the words that they are written in. */
export class Library {
  #seated;
  #own;
  #words;
  /** @type {(Named & { kind: string })[]} */
  #choices;
  /** @type {Map<string, LibraryEntry>} By `kind/id`. */
  entries = new Map();

  /** @param {Seated} seated */
  static async read(seated) {
    const { client, me } = seated;
    const { id: campaign_id, game: game_id } = me.campaign;
    const [game, own] = await Promise.all([
      shipped.get(client) ??
        Promise.all([
          client.list("/v1/games/{game_id}/library", { game_id, limit: 1000 }),
          client.get("/v1/games/{game_id}/vocabulary", { game_id }),
        ]),
      client.list("/v1/campaigns/{campaign_id}/library", { campaign_id, limit: 1000 }),
    ]);
    shipped.set(client, game);
    return new Library(seated, ...game, own);
  }

  /**
   * @param {Seated} seated
   * @param {LibraryEntry[]} entries
   * @param {Schemas["Vocabulary"]} vocabulary
   * @param {LibraryEntry[]} own
   */
  constructor(seated, entries, vocabulary, own) {
    this.#seated = seated;
    this.#own = own;
    this.#words = vocabulary.words;
    this.schema = /** @type {Schema} */ (vocabulary.entries);
    for (const entry of [...entries, ...own]) this.entries.set(`${entry.kind}/${entry.id}`, entry);
    this.#choices = alphabetical(
      [...this.entries.values()].map((entry) => ({
        ...entry,
        group: kindName(seated.lexicon, entry.kind),
        aside: own.includes(entry) ? t("house_rule") : null,
      })),
    );
  }

  /**
   * The kinds of entry that a schema stands for.
   * @param {Schema} schema
   */
  kindsOf({ $ref }) {
    const { properties } = this.schema;
    return Object.keys(properties).filter((kind) => properties[kind].$ref === $ref);
  }

  /**
   * @param {string[]} kinds
   */
  choices(kinds) {
    return this.#choices.filter(({ kind }) => kinds.includes(kind));
  }

  /**
   * @param {string} role
   * @returns {Named[]}
   */
  words(role) {
    return this.#words.filter((word) => word.role === role);
  }

  /**
   * An entry as it is written.
   * @param {{ kind: string, id: string }} entry
   * @returns {Promise<Record<string, any>>}
   */
  async rulesOf({ kind, id: entry_id }) {
    const { client, me } = this.#seated;
    const address = { kind, entry_id };
    const { rules } = this.#own.some((each) => each.kind === kind && each.id === entry_id)
      ? await client.get("/v1/campaigns/{campaign_id}/library/{kind}/{entry_id}", {
          campaign_id: me.campaign.id,
          ...address,
        })
      : await client.get("/v1/games/{game_id}/library/{kind}/{entry_id}", {
          game_id: me.campaign.game,
          ...address,
        });
    return rules;
  }
}

/**
 * @param {Lexicon} lexicon
 * @param {string} kind
 */
export function kindName(lexicon, kind) {
  return lexicon.label("entry_kind", kind);
}

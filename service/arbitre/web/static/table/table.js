/** @import { Combatant, Command, CommandRequest, Event, Frame, Reply, Schemas, View } from "arbitre-client/types" */
/** @import { Seated } from "../lexicon.js" */
import { newKey, Problem } from "arbitre-client";
import { SchemaForm } from "../forms/fields.js";
import { announce, closeDialogs, refresh } from "../ui/shell.js";
import { named } from "../ui/widgets.js";
import { Answers } from "./answers.js";
import { attend } from "./attention.js";
import { withNeutralId } from "./ids.js";
import { AT_A_GLANCE, Listings } from "./listings.js";
import { Weighing } from "./odds.js";
import { showHeldBack, showRefusal, showRemarks } from "./refusals.js";

/** @typedef {{ version: number, undone: boolean, events: Event[] }} Entry */

const LOG_PAGE = 40;
const STREAM_PATIENCE = 500;

/** An encounter as one seat sees it, kept up to date. */
export class Table {
  /** @type {View | null} */
  live = null;
  /** @type {View | null} An earlier version, while the GM looks at one. */
  past = null;
  /** @type {"connecting" | "live" | "lost"} */
  status = "connecting";
  /** @type {string | null} The request that has had no answer yet, as JSON. */
  #pending = null;
  /** Whether the encounter that was asked for by its id does not exist, or no longer does. */
  gone = false;
  /** @type {Map<number, Entry>} */
  log = new Map();
  /** @type {Map<string, any>} What is being filled in, until it is sent. */
  drafts = new Map();
  /** @type {Map<string, string>} Whom each combatant or group last aimed at. */
  aims = new Map();
  /** @type {string | null} Whom the user chose to look at, until the turn moves on. */
  chosen = null;
  /** @type {number | null} The version that this device's last request made. */
  made = null;
  answers = new Answers();
  listings = new Listings(this);
  #weighing = new Weighing(this);
  /** Called at each version that comes. */
  #onVersion = () => {};

  /**
   * @param {Seated} seated
   * @param {string | null} encounter Without one, it follows the campaign's.
   */
  constructor({ client, me, lexicon }, encounter) {
    this.client = client;
    this.me = me;
    this.lexicon = lexicon;
    this.gm = me.seat.role === "gm";
    // A player who came in by the table's own encounter goes on to the next with it.
    const atTable = me.seat.role === "player" && encounter === me.campaign.current_encounter;
    this.source = encounter && !atTable ? { encounter } : { campaign: me.campaign.id };
  }

  get busy() {
    return this.#pending !== null;
  }

  /** Only for screens that have checked `live`. */
  get view() {
    return /** @type {View} */ (this.past ?? this.live);
  }

  /** The combatants in the order that they act, then those who sit out. */
  get lineup() {
    const order = this.view.turn?.order ?? [];
    const rank = (/** @type {Combatant} */ { id }) =>
      order.includes(id) ? order.indexOf(id) : order.length;
    return this.view.combatants.toSorted((one, other) => rank(one) - rank(other));
  }

  /** @param {string | null | undefined} id */
  combatant(id) {
    return this.view.combatants.find((combatant) => combatant.id === id);
  }

  /** @param {Combatant} combatant */
  isActive({ id }) {
    return this.view.turn?.active.includes(id) ?? false;
  }

  /** Inputs for the fields of commands, which know who is here. */
  commandForm() {
    const table = { combatants: named(this.view.combatants), gm: this.gm };
    return new SchemaForm(this.lexicon, this.lexicon.game.schemas.commands, table);
  }

  /**
   * What can be sent now for a combatant, or with null for nobody in particular.
   * @param {string | null} actor
   */
  actions(actor) {
    return this.listings.of(actor).actions;
  }

  /**
   * A command's odds, once they are known and if this seat may know them.
   * @param {Command} command
   * @param {boolean} [force] Whatever the turn.
   */
  odds(command, force) {
    const answer = this.#weigh(command, force);
    return answer instanceof Problem ? null : answer;
  }

  /**
   * What the rules have against a command that has odds, once that is known.
   * @param {Command} command
   */
  objection(command) {
    const answer = this.#weigh(command);
    return answer instanceof Problem && answer.rule ? answer.message : null;
  }

  /** @param {Command} command */
  #weigh(command, force = false) {
    const key = JSON.stringify({ command, force });
    return this.answers.ask(key, () => this.#weighing.weigh(command, force));
  }

  /** @param {AbortSignal} signal */
  async follow(signal) {
    try {
      await this.#listen(signal);
    } catch (error) {
      if (!(error instanceof Problem && error.status === 404 && this.source.encounter)) throw error;
      [this.gone, this.status] = [true, "live"];
      this.#start(null);
    }
  }

  /** @param {AbortSignal} signal */
  async #listen(signal) {
    const onStatus = (/** @type {"live" | "lost"} */ status) => {
      // What was asked during an outage got no answer.
      if (this.status === "lost" && status === "live") this.answers.forgetFailures();
      this.status = status;
      refresh();
    };
    const options = { ...(this.me.seat.role !== "spectator" && AT_A_GLANCE), signal, onStatus };
    for await (const frame of attend(this.client, this.source, options)) {
      if (frame.kind === "cleared") {
        this.#start(null);
        continue;
      }
      const versions = frame.kind === "snapshot" ? [] : [...frame.missed, frame];
      if (frame.kind === "snapshot") this.#start(frame.view);
      for (const each of versions) this.#record(each);
      this.#advance(frame);
      const unread = frame.kind === "snapshot" && !this.log.size;
      if (unread || versions.some(({ events }) => events.some(({ type }) => type === "undone"))) {
        const oldest = Math.min(Math.max(0, frame.version - LOG_PAGE), ...this.log.keys());
        this.#readLog(oldest, frame.version);
      }
    }
  }

  /**
   * Resolves to whether it was accepted. One request is sent at a time, so a double tap is one,
   * and any other that comes meanwhile is said not to have been sent.
   * @param {CommandRequest} request
   * @param {View | null} seen What was on screen when the user asked for it.
   * @returns {Promise<boolean>}
   */
  async send(request, seen = this.live) {
    const asked = JSON.stringify(request);
    if (this.busy && asked !== this.#pending) showHeldBack();
    if (this.busy || !seen) return false;
    this.#pending = asked;
    refresh();
    let refusal;
    try {
      const body = { ...withNeutralId(request), seen_version: seen.version };
      const key = newKey();
      const reply = await this.client.command(seen.id, body, { key, minimal: true });
      this.made = reply.version;
      if (!(await this.#streams(seen.id, reply.version))) {
        // Under the same key, it is only answered again.
        const again = this.client.command(seen.id, body, { key, ...AT_A_GLANCE });
        const whole = await again.catch(() => null);
        if (whole && whole.view.id === this.live?.id) this.#advance(whole);
      }
      showRemarks(this.lexicon, reply, this.live ?? seen);
      return true;
    } catch (error) {
      // Whoever gave an `expected_version` knows what to do when it has passed.
      if (!(error instanceof Problem) || error.code === "stale_version") throw error;
      refusal = error;
    } finally {
      this.#pending = null;
    }
    const forced = await showRefusal(this.lexicon, refusal);
    return forced && this.send({ ...request, force: true }, seen);
  }

  /**
   * Resolves to whether the stream brings this version soon. It may be silently dead.
   * @param {string} id
   * @param {number} version
   * @returns {Promise<boolean>}
   */
  #streams(id, version) {
    return new Promise((resolve) => {
      this.#onVersion = () => {
        if (this.live && (this.live.id !== id || this.live.version >= version)) resolve(true);
      };
      this.#onVersion();
      setTimeout(resolve, this.status === "live" ? STREAM_PATIENCE : 0, false);
    });
  }

  get oldestRead() {
    return Math.min(...this.log.keys());
  }

  readOlder() {
    return this.#readLog(Math.max(0, this.oldestRead - LOG_PAGE), this.oldestRead - 1);
  }

  /** @param {View | null} view */
  #start(view) {
    const { live } = this;
    if (live && view?.id !== live.id) {
      this.made = null;
      // What was being filled in was meant for the other encounter.
      this.drafts.clear();
      this.answers = new Answers();
      closeDialogs();
    }
    // A new name, or a new connection, brings a snapshot of the same version.
    if (view?.id !== live?.id || view?.version !== live?.version) {
      this.past = this.chosen = null;
      this.log = new Map();
    }
    this.live = null;
    refresh();
  }

  /** @param {Schemas["VersionEvents"]} told */
  #record({ version, events }) {
    this.log.set(version, { version, events, undone: false });
    announce(events.map((event) => event.text).join(" "));
  }

  /** @param {Frame | Reply} news */
  #advance(news) {
    const { view } = news;
    if (!this.live || view.version > this.live.version) {
      if (this.live && String(view.turn?.active) !== String(this.live.turn?.active))
        this.chosen = null;
      this.live = view;
      this.answers.renew();
      this.listings.take(news);
      this.#onVersion();
    }
    refresh();
  }

  /**
   * @param {number} first
   * @param {number} last
   */
  async #readLog(first, last) {
    const { log } = this;
    const query = {
      encounter_id: this.view.id,
      after: first ? first - 1 : null,
      limit: Math.min(1000, last - first + 1),
    };
    // The fight can go on without its past, and the stream reports whatever is wrong.
    const page = await this.client
      .get("/v1/encounters/{encounter_id}/history", query)
      .catch(() => null);
    for (const entry of page?.items ?? []) log.set(entry.version, entry);
    refresh();
  }
}

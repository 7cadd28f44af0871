/** @import { Character, Schemas, Seat } from "arbitre-client/types" */
/** @import { Seated } from "../lexicon.js" */
import { Client } from "arbitre-client";
import { entryShelf } from "../characters/entries.js";
import { remember } from "../device.js";
import { changesOf } from "../forms/conflicts.js";
import { SchemaForm } from "../forms/fields.js";
import { go, linkTo, SERVICE } from "../links.js";
import { connection, topBar } from "../screens/frame.js";
import { language, LANGUAGES, t } from "../texts/index.js";
import { confirmThen, oneAtATime, openForm } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { refresh } from "../ui/shell.js";
import { download, labelled, part, select, textInput } from "../ui/widgets.js";
import { characterShelf } from "./characters.js";
import { manageLinks } from "./devices.js";
import { encounterShelf } from "./encounters.js";
import { lastRequest } from "./parts.js";
import { seatShelf } from "./seats.js";
import { linkDiscord } from "./sharing.js";

const REREAD = 5000;

/** A campaign's lists. A change is made through `after`, which reads them again. */
export class Lobby {
  /** @type {Seat[]} */
  seats = [];
  /** @type {Character[]} */
  characters = [];
  /** @type {Schemas["EncounterSummary"][]} */
  encounters = [];
  /** @type {Schemas["Presence"] | null} For the GM alone. */
  presence = null;
  /** @type {"connecting" | "live" | "lost"} */
  status = "connecting";
  #readings = 0;
  /** @type {Set<() => Promise<unknown>>} */
  #others = new Set();

  /** @param {Seated} seated */
  constructor({ client, me, lexicon }) {
    this.client = client;
    this.me = me;
    this.lexicon = lexicon;
    this.gm = me.seat.role === "gm";
    this.where = { campaign_id: me.campaign.id };
  }

  async read() {
    const { client, where } = this;
    const reading = ++this.#readings;
    const lists = await Promise.all([
      client.get("/v1/me"),
      this.gm ? client.list("/v1/campaigns/{campaign_id}/seats", where) : [this.me.seat],
      client.list("/v1/campaigns/{campaign_id}/characters", where),
      client.list("/v1/campaigns/{campaign_id}/encounters", where),
      this.gm ? client.get("/v1/campaigns/{campaign_id}/presence", where) : null,
      Promise.all([...this.#others].map((read) => read())),
    ]);
    if (reading !== this.#readings) return;
    [this.me, this.seats, this.characters, this.encounters, this.presence] = lists;
  }

  /**
   * Keep a dialog's list as fresh as the page's, until the function that this gives is called.
   * @param {() => Promise<unknown>} read
   */
  alsoRead(read) {
    this.#others.add(read);
    return () => this.#others.delete(read);
  }

  /**
   * Keep up to date until the signal aborts. It throws if the link stops working.
   * @param {AbortSignal} signal
   */
  async follow(signal) {
    // Players make their characters while the GM watches, and no stream tells of that.
    const timer = setInterval(() => document.hidden || this.read().then(refresh, () => {}), REREAD);
    await this.#attend(signal).finally(() => clearInterval(timer));
  }

  /**
   * Go on with another token of the same seat.
   * @param {string} token
   */
  useToken(token) {
    remember(({ seats }) => Object.assign(seats[this.me.seat.id] ?? {}, { token }));
    this.client = new Client(SERVICE, { token, language: language() });
  }

  /**
   * An open stream is what counts as connected, and it ends as soon as the link is revoked.
   * @param {AbortSignal} signal
   * @returns {Promise<void>}
   */
  async #attend(signal) {
    const { client } = this;
    const onStatus = (/** @type {"live" | "lost"} */ status) => {
      this.status = status;
      refresh();
    };
    const frames = client.follow({ campaign: this.me.campaign.id }, { signal, onStatus });
    try {
      while (!(await frames.next()).done);
    } catch (error) {
      if (client === this.client) throw error;
      return this.#attend(signal);
    }
  }

  /**
   * @template T
   * @param {Promise<T>} change
   */
  async after(change) {
    const result = await change;
    await this.read();
    return result;
  }
}

/** @param {Lobby} lobby */
export function campaignScreen(lobby) {
  return () => {
    const { seat, campaign } = lobby.me;
    const devices = () => oneAtATime(lobby, () => manageLinks(lobby, seat));
    const play = h(
      "a.button.primary",
      { href: linkTo({ seat: seat.id }) },
      t("to_the_table"),
      icon("next"),
    );
    return h(
      "div.screen",
      topBar({
        title: campaign.name,
        above: { label: lobby.lexicon.game.name },
        tools: (campaign.current_encounter || !lobby.gm) && play,
      }),
      connection(lobby),
      h(
        "main.lobby",
        lobby.gm && seatShelf(lobby),
        characterShelf(lobby),
        encounterShelf(lobby),
        entryShelf(lobby),
        h(
          "div.buttons.keeping",
          seat.role === "player" &&
            h("button.quiet", { onclick: devices }, icon("code"), t("my_devices")),
          h("button.quiet", { onclick: () => linkDiscord(lobby) }, icon("chat"), t("discord")),
          lobby.gm && keeping(lobby),
        ),
      ),
    );
  };
}

/** @param {Lobby} lobby */
function keeping(lobby) {
  const { client, where } = lobby;
  const { id, name } = lobby.me.campaign;
  const save = async () => {
    const response = await client.send("GET", "/v1/campaigns/{campaign_id}/export", {
      parameters: where,
    });
    await download(response, `${name}.jsonl`);
  };
  const destroy = async () => {
    await lastRequest(client.delete("/v1/campaigns/{campaign_id}", where));
    remember(({ seats }) => {
      for (const [seat, held] of Object.entries(seats))
        if (held.campaign === id) delete seats[seat];
    });
    go({ home: "" });
  };
  const remove = () =>
    confirmThen(t("delete_campaign"), t("delete_campaign_warning", { name }), destroy);
  return [
    h("button.quiet", { onclick: () => editCampaign(lobby) }, icon("edit"), t("campaign_settings")),
    h("button.quiet", { onclick: save }, icon("download"), t("export")),
    h("button.quiet", { onclick: remove }, icon("trash"), t("delete_campaign")),
  ];
}

/** @param {Lobby} lobby */
function editCampaign(lobby) {
  const before = lobby.me.campaign;
  const { name, language, rules } = structuredClone(before);
  const draft = { name, language, rules };
  const form = new SchemaForm(lobby.lexicon, lobby.lexicon.game.schemas.rules);
  return openForm({
    title: t("campaign_settings"),
    verb: t("save"),
    fields: () => [
      h(
        "div.fields",
        labelled(t("name"), textInput(draft, "name", { required: true })),
        labelled(t("language"), select(draft, "language", LANGUAGES)),
      ),
      part("rules", t("rule_options"), [form.fields(rules), h("p.hint", t("options_hint"))]),
    ],
    submit: () => {
      const changes = changesOf(before, draft, Object.keys(draft));
      return lobby.after(lobby.client.patch("/v1/campaigns/{campaign_id}", lobby.where, changes));
    },
  });
}

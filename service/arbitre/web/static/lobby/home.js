/** @import { Campaign, Schemas } from "arbitre-client/types" */
import { Client, Problem } from "arbitre-client";
import { recall, remember } from "../device.js";
import { SchemaForm } from "../forms/fields.js";
import { Lexicon } from "../lexicon.js";
import { go, linkTo, SERVICE } from "../links.js";
import { topBar } from "../screens/frame.js";
import { language, LANGUAGES, t } from "../texts/index.js";
import { confirmThen, openForm } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { fileButton, fold, group, iconButton, labelled, select, textInput } from "../ui/widgets.js";
import { joinForm } from "./joining.js";
import { addButton, item, shelf } from "./parts.js";

/** The seats that this device holds and, with the admin key, every campaign. */
export async function homeScreen() {
  const { admin } = recall();
  const client = new Client(SERVICE, { token: admin, language: language() });
  const anyone = new Client(SERVICE, { language: language(), patience: Infinity });
  const games = await anyone.list("/v1/games");
  const campaigns = admin ? await client.list("/v1/campaigns").catch(forgetKey) : [];
  const restore = async (/** @type {File} */ file) =>
    enter(await client.post("/v1/campaigns/import", {}, file));
  const join = joinForm();
  return () => {
    const held = Object.values(recall().seats).filter(({ refused }) => !refused);
    const unheld = campaigns.filter(
      ({ id }) => !held.some((seat) => seat.campaign === id && seat.role === "gm"),
    );
    const rows = [
      ...heldSeats(),
      ...unheld.map((campaign) => recoverable(client, campaign, games)),
    ];
    const tools = [
      addButton(
        t("new_campaign"),
        () => createCampaign(recall().admin ? client : anyone, games),
        true,
      ),
      fileButton(t("import_campaign"), restore),
    ];
    return h(
      "div.screen",
      topBar({ title: "Arbitre" }),
      h(
        "main.home",
        h("div.hero", h("p.motto", t("motto")), h("p.lead", t("pitch"))),
        join(),
        shelf({
          title: t("your_tables"),
          empty: t(admin ? "no_campaign" : "no_seat"),
          rows,
          tools,
        }),
      ),
    );
  };
}

/** In another site's frame, one joins a table and manages none. */
export function framedHomeScreen() {
  const join = joinForm();
  return () => {
    const rows = heldSeats();
    const tables =
      rows.length > 0 && shelf({ title: t("your_tables"), empty: "", rows, tools: [] });
    return h("div.screen", topBar({ title: "Arbitre" }), h("main.home", join(), tables));
  };
}

function heldSeats() {
  return Object.entries(recall().seats).map(([id, { title, name, role, refused }]) =>
    item({
      key: id,
      name: h("a", { href: linkTo({ seat: id }) }, title),
      notes: [t(`role_${role}`), role === "player" && name, refused && t("link_refused")],
      tools: iconButton("close", t("forget", { name: title }), () => forgetSeat(id)),
    }),
  );
}

/**
 * @param {unknown} error
 * @returns {never}
 */
function forgetKey(error) {
  if (error instanceof Problem && !error.transient) remember((memory) => delete memory.admin);
  throw error;
}

/** @param {string} id */
function forgetSeat(id) {
  const submit = async () => remember((memory) => delete memory.seats[id]);
  const title = t("forget", { name: recall().seats[id].title });
  return confirmThen(t("forget_verb"), t("forget_warning"), submit, title);
}

/** @param {{ token: string }} seat */
function enter({ token }) {
  go({ token, campaign: "" });
}

/**
 * A campaign whose GM link this device lacks. The admin key can make another.
 * @param {Client} client
 * @param {Campaign} campaign
 * @param {Schemas["GameSummary"][]} games
 */
function recoverable(client, { id, name, game }, games) {
  const onclick = async () =>
    enter(await client.post("/v1/campaigns/{campaign_id}/tokens", { campaign_id: id }));
  const notes = [games.find((each) => each.id === game)?.name];
  return item({ key: id, name: h("button.link", { onclick }, name), notes });
}

/**
 * @param {Client} client
 * @param {Schemas["GameSummary"][]} games
 */
async function createCampaign(client, games) {
  const offers = await Promise.all(
    games.map(async ({ id }) => {
      const game = await client.get("/v1/games/{game_id}", { game_id: id });
      const form = new SchemaForm(new Lexicon(game), game.schemas.rules);
      return { game, form, rules: form.blank() };
    }),
  );
  let chosen = offers[0];
  const draft = { name: "", language: language() };
  const tile = (/** @type {typeof chosen} */ offer) =>
    h(
      "button.game",
      { "aria-pressed": offer === chosen, onclick: () => (chosen = offer) },
      { style: { "--hue": offer.form.lexicon.find("look", "hue") } },
      h("span.name", offer.game.name),
      h("span.hint", offer.game.description),
    );
  return openForm({
    title: t("new_campaign"),
    verb: t("create"),
    fields: () => [
      h(
        "div.fields",
        labelled(t("name"), textInput(draft, "name", { required: true })),
        labelled(t("language"), select(draft, "language", LANGUAGES)),
      ),
      group(t("game"), "games", offers.map(tile)),
      fold(t("rule_options"), h("div", { key: chosen.game.id }, chosen.form.fields(chosen.rules))),
    ],
    submit: async (once) =>
      enter(await client.post("/v1/campaigns", {}, { ...draft, rules: chosen.rules }, once)),
  });
}

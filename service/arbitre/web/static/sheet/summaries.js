/** @import { Character, View } from "arbitre-client/types" */
/** @import { Lobby } from "../lobby/campaign.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Tool } from "./window.js" */
import { characterTools } from "../characters/tools.js";
import { linkTo } from "../links.js";
import { gauge, health } from "../table/combatants.js";
import { conditionNames } from "../table/conditions.js";
import { t } from "../texts/index.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { refresh } from "../ui/shell.js";
import { openCharacterSheet } from "./character.js";

/** @type {WeakMap<Lobby, Map<string, { asOf: number | undefined, view?: View }>>} */
const encounters = new WeakMap();

/**
 * A character's name, which opens their sheet.
 * @param {Lobby} lobby
 * @param {Character} character
 * @param {() => Tool[]} [tools]
 */
export function sheetLink(lobby, character, tools) {
  const { name } = character;
  const onclick = () => openCharacterSheet(lobby, character, tools);
  return h(
    "button.link.sheet-link",
    { "aria-label": t("sheet_of", { name }), onclick },
    name,
    icon("sheet"),
  );
}

/**
 * How a pc is doing: in a word, on the gauges that have moved, and under which conditions.
 * @param {Lobby} lobby
 * @param {Character} character
 */
export function vitals(lobby, character) {
  if (character.kind !== "pc") return null;
  const holder = character.encounter ? viewOf(lobby, character.encounter) : undefined;
  const now = holder?.combatants.find((each) => each.character === character.id) ?? character;
  const moved = now.gauges.filter(({ value, min, max, harm }) => value !== (harm ? min : max));
  return h(
    "span.vitals",
    { "data-side": "party", "data-status": now.status },
    health(now),
    now.status !== "dead" && [
      conditionNames(now.conditions),
      moved.length > 0 && h("span.gauges", moved.map(gauge)),
    ],
  );
}

/**
 * A stored pc is as their last encounter left them, so one who is in play is read from there.
 * @param {Lobby} lobby
 * @param {string} encounter_id
 * @returns {View | undefined}
 */
function viewOf(lobby, encounter_id) {
  const known = encounters.get(lobby) ?? new Map();
  encounters.set(lobby, known);
  const asOf = lobby.encounters.find(({ id }) => id === encounter_id)?.version;
  const last = known.get(encounter_id);
  if (last && last.asOf === asOf) return last.view;
  const reading = { asOf, view: last?.view };
  known.set(encounter_id, reading);
  lobby.client.get("/v1/encounters/{encounter_id}", { encounter_id }).then(
    (view) => {
      reading.view = view;
      refresh();
    },
    // It is asked for again when the page is next drawn.
    () => (reading.asOf = NaN),
  );
  return reading.view;
}

/**
 * The way to where a player makes a character.
 * @param {Table} table
 */
export function makeCharacter({ me }) {
  const href = linkTo({ seat: me.seat.id, campaign: "" });
  return h("a.button.primary", { href }, t("make_character"));
}

/**
 * For a screen that has none of a player's characters in play: a button for each of them, and
 * the way to make one if none is alive.
 * @param {Table} table
 */
export function ownSheets(table) {
  const { client, me } = table;
  if (me.seat.role !== "player" || table.status === "connecting") return null;
  const characters = table.answers.ask("characters", () =>
    client.list("/v1/campaigns/{campaign_id}/characters", { campaign_id: me.campaign.id }),
  );
  if (!characters) return null;
  const own = characters.filter(({ seat }) => seat === me.seat.id);
  const needsOne = !table.gone && own.every(({ status }) => status === "dead");
  const buttons = own.map((character) =>
    h(
      "button",
      {
        key: character.id,
        onclick: () => openCharacterSheet(table, character, () => characterTools(table, character)),
      },
      icon("sheet"),
      t("sheet_of", { name: character.name }),
    ),
  );
  return h("div.buttons.own-sheets", needsOne && makeCharacter(table), buttons);
}

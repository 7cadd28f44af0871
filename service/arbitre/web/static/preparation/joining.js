/** @import { Character, Schemas } from "arbitre-client/types" */
/** @import { Table } from "../table/table.js" */
/** @import { Findable } from "../ui/search.js" */
/** @import { Whereabouts } from "./party.js" */
import { t } from "../texts/index.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { Search } from "../ui/search.js";
import { openDialog } from "../ui/shell.js";
import { checkbox } from "../ui/widgets.js";
import { addFoe, addSomeoneNew, inBrief, joinBy } from "./foes.js";
import { absentFrom, departures, holderOf, readWhereabouts } from "./party.js";
import { pasteFoes } from "./pasting.js";

/** @typedef {Findable & { bring: () => Promise<unknown> }} Candidate */

/**
 * Everyone who could join, to search. Nobody is picked for the GM.
 * @param {Table} table
 */
export async function bringIn(table) {
  const { client, lexicon, me } = table;
  const [whereabouts, foes] = await Promise.all([
    readWhereabouts(table),
    client.list("/v1/campaigns/{campaign_id}/bestiary", {
      campaign_id: me.campaign.id,
      limit: 1000,
    }),
  ]);
  const candidates = [
    ...foes.map((foe) => foeCandidate(table, foe)),
    ...absentFrom(whereabouts, table.view.id).map((pc) => pcCandidate(table, whereabouts, pc)),
  ];
  /** @type {Search<Candidate>} */
  const search = new Search();
  const own = (/** @type {string} */ label) => ({
    label,
    bring: () => addSomeoneNew(table, label),
  });
  return openDialog(lexicon.label("command", "join"), (close) => {
    const pick = async (/** @type {Pick<Candidate, "bring">} */ { bring }) =>
      (await bring()) && close();
    const paste = () => pick({ bring: () => pasteFoes(table) });
    return [
      h(
        "div.buttons.other-foes",
        lexicon.game.stat_blocks &&
          h("button", { onclick: paste }, icon("upload"), t("paste_stat_block")),
        h("button", { onclick: () => pick(own("")) }, icon("plus"), t("someone_new")),
      ),
      search.draw(candidates, pick, { label: t("search_foes"), own, focus: true }),
    ];
  });
}

/**
 * @param {Table} table
 * @param {Schemas["Foe"]} foe
 * @returns {Candidate}
 */
function foeCandidate(table, foe) {
  const group = t(`foes_${foe.source}`);
  return {
    label: foe.name,
    description: inBrief(foe.glimpse),
    group,
    aside: group,
    bring: () => addFoe(table, foe),
  };
}

/**
 * @param {Table} table
 * @param {Whereabouts} whereabouts
 * @param {Character} pc
 * @returns {Candidate}
 */
function pcCandidate(table, whereabouts, pc) {
  const holder = holderOf(whereabouts, pc);
  // What a character's row says of their health is as old as their last encounter.
  const health = pc.status === "dead" ? t("dead") : pc.health.label;
  return {
    label: pc.name,
    description: holder ? t("is_in", { name: holder.name }) : health,
    group: t("player_characters"),
    aside: t("player_characters"),
    bring: () => addPc(table, whereabouts, pc),
  };
}

/**
 * A pc is moved only out of an encounter that the GM has been told of.
 * @param {Table} table
 * @param {Whereabouts} whereabouts
 * @param {Character} pc
 */
function addPc(table, whereabouts, pc) {
  const [leaving] = departures(whereabouts, [pc]);
  const draft = whereabouts.encounters.some(({ id, draft }) => draft && id === table.view.id);
  const join = { character: pc.id, move: Boolean(leaving), hidden: false };
  return joinBy(table, join, {
    title: pc.name,
    verb: t(leaving ? "move_here" : "add"),
    dangerous: leaving?.fighting,
    fields: () => [
      leaving && h("p.lead", leaving.text),
      draft && h("p", t("party_comes_later")),
      checkbox(join, "hidden", table.lexicon.label("field", "hidden")),
    ],
  });
}

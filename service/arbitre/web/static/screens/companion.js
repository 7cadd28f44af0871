/** @import { Action, Combatant } from "arbitre-client/types" */
/** @import { Table } from "../table/table.js" */
import { field } from "../field/field.js";
import { linkTo } from "../links.js";
import { makeCharacter, ownSheets } from "../sheet/summaries.js";
import { combatantCard, facts, marks, seal } from "../table/combatants.js";
import { begin, withWhole } from "../table/composer.js";
import { entries, line, log } from "../table/log.js";
import { moves } from "../table/moves.js";
import { portrait } from "../table/portrait.js";
import { askedOf, buzz, isNext, promptCard, waits } from "../table/prompts.js";
import { undoButton } from "../table/undo.js";
import { listed, t } from "../texts/index.js";
import { tabs } from "../ui/choices.js";
import { h } from "../ui/dom.js";
import { named } from "../ui/widgets.js";
import { moment, tableFrame } from "./frame.js";

const LATEST_LINES = 6;

/** @param {Table} table */
export function companionScreen(table) {
  // A reload must not go back to an encounter that the table has left.
  if (table.source.campaign) history.replaceState(null, "", linkTo({ seat: table.me.seat.id }));
  const own = () => table.lineup.filter(({ seat }) => seat === table.me.seat.id);
  const playing = () => own().find((combatant) => table.isActive(combatant));
  /** @type {string | undefined} */
  let drawn;
  // A new connection draws the same encounter afresh, and must leave the reader where they are.
  const mounted = () => {
    if (drawn !== table.view.id) scrollTo(0, 0);
    drawn = table.view.id;
  };
  const content = () => {
    const asked = askedOf(table).filter((prompt, _, all) => isNext(prompt, all));
    const bereft = own().length > 0 && own().every(({ status }) => status === "dead");
    const shown = table.combatant(table.chosen) ?? playing() ?? own().at(0);
    const others = table.lineup.filter((combatant) => combatant !== shown);
    const roller = own().find((combatant) => combatant === shown);
    const anytime = table.actions(null).filter(({ type }) => ["roll", "note"].includes(type));
    return h(
      "main.companion",
      { key: table.view.id, mounted, tabindex: -1, "data-home": true },
      turnBanner(table, playing()),
      wayBack(table),
      bereft && makeCharacter(table),
      facts(table.lexicon, table.view.details, table.view.combatants),
      tabs(named(own()), shown?.id, (id) => (table.chosen = id)),
      shown
        ? h("section.panel", portrait(table, shown), moves(table, shown))
        : [h("p.empty", t("not_in_encounter")), ownSheets(table)],
      latest(table),
      field(table, shown),
      h(
        "div.buttons",
        anytime.map((action) => anytimeButton(table, action, roller)),
      ),
      h(
        "section",
        h("div.section-head", h("h2", t("at_the_table"))),
        h(
          "ol.combatants",
          others.map((combatant) => combatantCard(table, combatant)),
        ),
      ),
      h("section", h("div.section-head", h("h2", t("log"))), log(table)),
      asked.length > 0 &&
        h(
          "div.asked",
          asked.map((prompt) => promptCard(table, prompt)),
        ),
    );
  };
  const calling = () => Boolean(playing()) || askedOf(table).length > 0;
  return () => tableFrame(table, { content, calling, tools: () => undoButton(table) });
}

/**
 * A roll is that of the combatant who is shown.
 * @param {Table} table
 * @param {Action} action
 * @param {Combatant | undefined} roller
 */
function anytimeButton(table, action, roller) {
  const own = action.type === "roll" && roller && { actor: roller.id, sends_actor: true };
  const onclick = () => withWhole(table, action, (whole) => begin(table, { ...whole, ...own }));
  return h("button", { key: action.type, onclick }, action.label);
}

/**
 * @param {Table} table
 * @param {Combatant | undefined} playing
 */
function turnBanner(table, playing) {
  const { turn } = table.view;
  const active = table.lineup.filter((combatant) => table.isActive(combatant));
  const awaited = askedOf(table).some(({ blocks }) => blocks || !active.length);
  const pondering = table.lineup.filter(
    ({ id, seat }) => seat && table.view.prompts.some(({ combatant }) => combatant === id),
  );
  const upNow = playing ? t("your_turn") : othersTurn(active.length ? active : pondering);
  const whose = awaited ? t("your_answer") : upNow;
  const order = table.lineup.filter(({ id }) => turn?.order.includes(id));
  return h(
    "section.turn",
    { key: playing?.id, "data-mine": Boolean(playing), mounted: () => playing && buzz() },
    h("div", turn && h("p.eyebrow", turn.label), h("h2", turn ? whose : moment(table))),
    turn &&
      h(
        "ol.order",
        { "aria-label": t("turn_order") },
        order.map((each) =>
          h("li", marks(table, each), seal(each.name), h("span.unseen", each.name)),
        ),
      ),
    waits(table),
  );
}

/**
 * On an encounter that was opened by its name, the way to wherever the table is playing.
 * @param {Table} table
 */
function wayBack({ source, me }) {
  const link = h("a.button", { href: linkTo({ seat: me.seat.id }) }, t("back_to_table"));
  return source.encounter && h("div.banner", h("p", t("table_elsewhere")), link);
}

/** @param {Combatant[]} active */
function othersTurn(active) {
  if (active.length > 2) return t("others_turn");
  return active.length
    ? t("turn_of", { names: listed(active.map(({ name }) => name)) })
    : t("gm_turn");
}

/**
 * What just happened, next to the buttons that caused it. A roll of one's own comes into view.
 * @param {Table} table
 */
function latest(table) {
  const told = entries(table).findLast(({ undone, events }) => !undone && events.some(isNews));
  const own = told?.version === table.made && told?.events.some(({ type }) => type === "rolled");
  const lines = told?.events.filter(isNews).slice(own ? 0 : -LATEST_LINES);
  const mounted = (/** @type {HTMLElement} */ box) =>
    own && box.scrollIntoView({ block: "nearest" });
  return (
    lines &&
    h(
      "div.latest",
      { key: `${told?.version} ${own}`, mounted },
      lines.map((event) => line(table.lexicon, event)),
    )
  );
}

/** @param {{ type: string }} event */
function isNews({ type }) {
  return type !== "turn_started" && type !== "round_started";
}

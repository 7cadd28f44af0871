/** @import { Combatant } from "arbitre-client/types" */
/** @import { Table } from "../table/table.js" */
import { interventions, pacing, tableTools } from "../chores/tools.js";
import { field } from "../field/field.js";
import { linkTo } from "../links.js";
import { dangerButton } from "../preparation/danger.js";
import { bringIn } from "../preparation/joining.js";
import { visibilityBanner } from "../preparation/showing.js";
import { combatantCard } from "../table/combatants.js";
import { log } from "../table/log.js";
import { moves } from "../table/moves.js";
import { portrait } from "../table/portrait.js";
import { askedOf, isNext, promptCard, waits } from "../table/prompts.js";
import { Timeline } from "../table/timeline.js";
import { undoButton } from "../table/undo.js";
import { listed, t } from "../texts/index.js";
import { oneAtATime } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { adder, download, iconButton } from "../ui/widgets.js";
import { moment, momentHead, tableFrame } from "./frame.js";

/** @param {Table} table */
export function consoleScreen(table) {
  const timeline = new Timeline(table);
  const visibility = visibilityBanner(table);
  const content = () => {
    const selected = selectedOf(table);
    return h(
      "main.console",
      roster(table, selected),
      h(
        "section.stage",
        { "aria-label": t("stage"), tabindex: -1, "data-home": true },
        visibility(),
        timeline.banner(),
        closedBanner(table),
        questions(table),
        waits(table),
        field(table, selected),
        selected &&
          h(
            "div.panel",
            portrait(table, selected),
            moves(table, selected),
            panelFoot(table, selected),
          ),
        tableTools(table, selected),
      ),
      h(
        "section.chronicle",
        h(
          "div.section-head",
          h("h2", t("log")),
          iconButton("download", t("report"), () => report(table)),
        ),
        log(table),
        timeline.slider(),
      ),
    );
  };
  return () => tableFrame(table, { content, tools: () => undoButton(table) });
}

/**
 * The GM's own questions, which come into view, and the next one of each player.
 * @param {Table} table
 */
function questions(table) {
  const asked = askedOf(table);
  const own = asked.filter(({ combatant }) => !table.combatant(combatant)?.seat);
  return asked
    .filter((prompt) => own.includes(prompt) || isNext(prompt, asked))
    .map((prompt) => {
      const mounted = (/** @type {HTMLElement} */ card) =>
        prompt === own[0] && card.scrollIntoView({ block: "nearest" });
      return h("div", { key: prompt.id, mounted }, promptCard(table, prompt));
    });
}

/**
 * Unless the GM chose someone, it is whoever the GM has to play.
 * @param {Table} table
 */
function selectedOf(table) {
  const active = table.lineup.filter((combatant) => table.isActive(combatant));
  return (
    table.combatant(table.chosen) ??
    active.find(({ seat }) => !seat) ??
    active.at(0) ??
    table.lineup.at(0)
  );
}

/**
 * @param {Table} table
 * @param {Combatant | undefined} selected
 */
function roster(table, selected) {
  const join = table.actions(null).find(({ type }) => type === "join");
  const next = pacing(table);
  const cards = table.lineup.map((combatant) =>
    combatantCard(table, combatant, {
      "aria-pressed": combatant === selected,
      onclick: () => (table.chosen = combatant.id),
    }),
  );
  return h(
    "section.roster",
    { "data-phase": table.view.phase },
    momentHead(table),
    h(
      "div.scroll",
      cards.length ? h("ol.combatants", cards) : h("p.empty", t("nobody_yet")),
      h("span", { key: `${selected?.id} ${moment(table)}`, mounted: scrollToSelected }),
      join && adder(join.label, () => oneAtATime(table, () => bringIn(table))),
      dangerButton(table, "combat"),
    ),
    dangerButton(table, "scene"),
    cards.length > 0 && next.length > 0 ? h("div.go", next) : heldUp(table),
  );
}

/**
 * Why the table cannot move on, for a GM who has scrolled past the questions.
 * @param {Table} table
 */
function heldUp(table) {
  const blocking = askedOf(table).filter(({ blocks }) => blocks);
  const names = new Set(
    blocking.flatMap(({ combatant }) => table.combatant(combatant)?.name ?? []),
  );
  return names.size > 0 && h("p.waiting", t("answer_awaited", { names: listed([...names]) }));
}

/**
 * Scrolls the roster alone: `scrollIntoView` would move the whole page too.
 * @param {HTMLElement} marker
 */
function scrollToSelected({ parentElement: list }) {
  const card = list?.querySelector("li:has([aria-pressed=true])");
  if (!list || !(card instanceof HTMLElement)) return;
  list.scrollTo(
    card.offsetLeft - (list.clientWidth - card.offsetWidth) / 2,
    card.offsetTop - (list.clientHeight - card.offsetHeight) / 2,
  );
}

/**
 * @param {Table} table
 * @param {Combatant} combatant
 */
function panelFoot(table, combatant) {
  const { id, group, hidden } = combatant;
  const buttons = interventions(table, combatant);
  const reveal = (/** @type {string} */ target, /** @type {string} */ label) =>
    h(
      "button.primary",
      { onclick: () => table.send({ command: { type: "edit", target, hidden: false } }) },
      label,
    );
  const reveals = hidden && [reveal(id, t("reveal")), group && reveal(group, t("reveal_group"))];
  return buttons.length > 0 && h("div.buttons.panel-foot", reveals, buttons);
}

/** @param {Table} table */
function closedBanner({ view, me }) {
  const href = linkTo({ seat: me.seat.id, campaign: "" });
  return (
    view.phase === "closed" &&
    h("div.banner", h("p", t("is_closed")), h("a.button", { href }, t("back_to_campaign")))
  );
}

/** @param {Table} table */
async function report({ client, view }) {
  const parameters = { id: view.id };
  await download(
    await client.send("GET", "/v1/encounters/{id}/report", { parameters }),
    `${view.name}.md`,
  );
}

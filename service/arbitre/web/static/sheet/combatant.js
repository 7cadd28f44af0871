/** @import { Action, Combatant } from "arbitre-client/types" */
/** @import { Table } from "../table/table.js" */
/** @import { Tap } from "./page.js" */
/** @import { Tool } from "./window.js" */
import { characterTools } from "../characters/tools.js";
import { begin } from "../table/composer.js";
import { askedOf } from "../table/prompts.js";
import { t } from "../texts/index.js";
import { oneAtATime } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openCharacterSheet } from "./character.js";
import { openSheet } from "./window.js";

/**
 * Nothing for a seat that may not read the sheet.
 * @param {Table} table
 * @param {Combatant} combatant
 * @param {() => Tool[]} [tools]
 */
export function sheetButton(table, combatant, tools) {
  const readable = table.gm || combatant.kind === "pc" || combatant.seat === table.me.seat.id;
  const onclick = () =>
    oneAtATime(table.listings, () => openCombatantSheet(table, combatant, tools));
  return (
    readable && !table.past && h("button.sheet-button", { onclick }, icon("sheet"), t("sheet"))
  );
}

/**
 * A sheet that follows the encounter. Once that is closed, a pc's is the one that went home.
 * @param {Table} table
 * @param {Combatant} combatant
 * @param {() => Tool[]} [tools]
 */
async function openCombatantSheet(table, combatant, tools = () => []) {
  const { id, name, kind, character } = combatant;
  const { id: encounter_id, phase } = table.view;
  if (phase === "closed" && kind === "pc" && character) {
    const stored = { id: character, name, kind, seat: combatant.seat, status: combatant.status };
    return openCharacterSheet(table, stored, () => characterTools(table, stored));
  }
  const read = () =>
    table.client.get("/v1/encounters/{encounter_id}/combatants/{combatant_id}/sheet/view", {
      encounter_id,
      combatant_id: id,
    });
  const actionFor = (/** @type {Tap} */ tap) => readiest(table.listings.whole({ actor: id }), tap);
  // A sheet can be read without its actions, and says itself if the connection is lost.
  await table.listings.load({ actor: id }).catch(() => null);
  if (table.live?.id !== encounter_id) return;
  return openSheet(name, (close) => ({
    sheet: () => table.answers.ask(`sheet ${id}`, read),
    tools,
    banner: bannerOf(table, id, close),
    refusal: (tap) => (actionFor(tap) ? null : (tap.refusal ?? t("sheet_not_now"))),
    async roll(tap) {
      const { version } = table.view;
      const action = /** @type {Action} */ (actionFor(tap));
      // As a main action, one with nothing left to choose would be sent unseen.
      await begin(table, { ...action, main: false }, choicesOf(tap));
      // What came of it, and any question that follows, is on the screen behind.
      if (table.live?.version !== version) close();
    },
  }));
}

/**
 * Of the actions that take a line's choices, the one that leaves the least to fill in.
 * @param {Action[]} actions
 * @param {Tap} tap
 */
function readiest(actions, tap) {
  const chosen = choicesOf(tap);
  const takes = (/** @type {Action} */ { type, fields }) =>
    type === tap.type &&
    Object.entries(chosen).every(([name, value]) =>
      fields.some((field) => field.name === name && field.choices.some(({ id }) => id === value)),
    );
  const left = (/** @type {Action} */ { fields }) =>
    fields.filter(({ name, required }) => required && !(name in chosen)).length;
  return actions
    .filter(takes)
    .sort((one, other) => left(one) - left(other))
    .at(0);
}

/** @param {Tap} tap */
function choicesOf({ values }) {
  return Object.fromEntries(Object.entries(values).filter(([name]) => name !== "actor"));
}

/**
 * The sheet hides the table, so it tells of what cannot wait: a question, or a turn that has come.
 * @param {Table} table
 * @param {string} id
 * @param {() => void} close
 */
function bannerOf(table, id, close) {
  let waited = false;
  return () => {
    if (table.status === "lost") return h("p.banner.sheet-banner", t("connection_lost"));
    const active = table.live?.turn?.active.includes(id);
    waited ||= !active;
    const asked = table.live && askedOf(table).find(({ blocks }) => blocks || !table.gm);
    const news = asked?.text ?? (active && waited && !table.gm && t("sheet_your_turn"));
    const verb = t(asked ? "sheet_answer" : "back_to_table");
    return (
      news &&
      h(
        "div.banner.sheet-banner",
        h("p", { role: "status" }, news),
        h("button.primary", { onclick: close }, verb),
      )
    );
  };
}

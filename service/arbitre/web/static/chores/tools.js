/** @import { Action, Combatant } from "arbitre-client/types" */
/** @import { Table } from "../table/table.js" */
/** @import { Child } from "../ui/dom.js" */
import { begin } from "../table/composer.js";
import { showGone } from "../table/refusals.js";
import { t } from "../texts/index.js";
import { oneAtATime } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { fold, group } from "../ui/widgets.js";
import { anyCommand } from "./any_command.js";
import { askForCheck } from "./check.js";
import { addCondition, giveBonus } from "./conditions.js";
import { choreOf, doChore, giveAward } from "./declared.js";
import { hint } from "./dialog.js";
import { choicesIn, TABLES_OWN } from "./form.js";
import { writeNote } from "./note.js";
import { letTimePass } from "./time.js";

/**
 * @typedef {object} Tool
 * @property {string} label
 * @property {() => unknown} open
 * @property {Action[]} actions What the rules accept of it now.
 */

// These have a place elsewhere on the console.
const ELSEWHERE = ["answer", "join", "undo"];
// These need no field of their action.
const AT_ONCE = ["sleep", "pass_time", "note", "bonus"];
const FIRST = ["ask_check", "sleep", "award", "note", "roll", "end_combat"];
const TIME = ["pass_time", "end_session", "close"];
const ON_ONE = ["damage", "heal", "add_condition", "bonus"];
const LAST = ["reorder", "leave"];

/**
 * What moves the table on, such as starting the fight. The first is the usual one.
 * @param {Table} table
 */
export function pacing(table) {
  return [...toolsOf(table).values()]
    .filter(isMain)
    .map(({ label, open }, index) =>
      h(index ? "button" : "button.primary", { key: label, onclick: open }, label),
    );
}

/**
 * What the GM can do to a combatant, whoever's turn it is.
 * @param {Table} table
 * @param {Combatant} combatant
 */
export function interventions(table, combatant) {
  const rank = (/** @type {string} */ id) =>
    ON_ONE.includes(id) ? ON_ONE.indexOf(id) : ON_ONE.length + 1 + LAST.indexOf(id);
  return [...toolsOf(table, combatant)]
    .filter(([, tool]) => targetsOf(tool).includes(combatant.id))
    .sort(([one], [other]) => rank(one) - rank(other))
    .map(([, tool]) => toolButton(tool));
}

/**
 * What concerns the whole table: the usual in sight, and the rest by kind.
 * @param {Table} table
 * @param {Combatant | undefined} selected
 */
export function tableTools(table, selected) {
  const tools = toolsOf(table, selected);
  if (!tools.size) return null;
  const buttons = (/** @type {string[]} */ ids) =>
    ids.flatMap((id) => tools.get(id) ?? []).map(toolButton);
  const own = [...tools]
    .filter(([id]) => !FIRST.includes(id) && !TIME.includes(id))
    .filter(([, tool]) => !isMain(tool) && !targetsOf(tool).length)
    .map(([id]) => id);
  const any = h("button", { onclick: () => anyCommand(table, selected) }, t("any_command"));
  const { name, rests } = table.lexicon.game;
  const [night] = rests.filter(({ id }) => id === "sleep");
  const why = table.view.turn ? t("time_after_fight") : t("time_after_answers");
  return h(
    "div.tools",
    h("h2.unseen", t("the_table")),
    h("div.buttons", buttons(FIRST), any),
    fold(
      t("more_tools"),
      h(
        "div.stack",
        own.length > 0 && group(name, "buttons", buttons(own)),
        h(
          "div",
          group(t("time_and_session"), "buttons", buttons(TIME)),
          hint(
            tools.has("sleep") ? night.description && `${night.label}. ${night.description}` : why,
          ),
        ),
      ),
    ),
  );
}

/**
 * The GM's legal actions as tools, by id. Each reads its actions whole before it opens.
 * @param {Table} table
 * @param {Combatant} [selected]
 */
function toolsOf(table, selected) {
  const tools = madeOf(table, table.actions(null), selected);
  for (const [id, tool] of tools) {
    if (AT_ONCE.includes(id)) continue;
    tool.open = () =>
      oneAtATime(table, async () => {
        const whole = await table.listings.load(TABLES_OWN);
        const open = madeOf(table, whole, selected).get(id)?.open ?? showGone;
        return open();
      });
  }
  return tools;
}

/**
 * Several actions of one chore make one tool.
 * @param {Table} table
 * @param {Action[]} actions
 * @param {Combatant | undefined} selected
 */
function madeOf(table, actions, selected) {
  /** @type {Map<string, Tool>} */
  const tools = new Map();
  for (const action of actions.filter(({ type }) => !ELSEWHERE.includes(type))) {
    for (const [id, label, open] of waysTo(table, action, selected)) {
      const earlier = tools.get(id);
      if (earlier) earlier.actions.push(action);
      else tools.set(id, { label, open, actions: [action] });
    }
  }
  return tools;
}

/**
 * The tools that send an action: each one's id, label and dialog.
 * @param {Table} table
 * @param {Action} action
 * @param {Combatant | undefined} selected
 * @returns {[string, string, () => unknown][]}
 */
function waysTo(table, action, selected) {
  const { type, label, main } = action;
  const { chores, conditions } = table.lexicon.game;
  const check = chores.find(({ place }) => place === "check");
  if (type === "ask_check" && check) return [[type, label, () => askForCheck(table, check)]];
  if (type === "sleep") return [[type, label, () => table.send({ command: { type } })]];
  if (type === "pass_time") return [[type, label, () => letTimePass(table)]];
  if (type === "note") return [[type, label, () => writeNote(table)]];
  if (type === "add_condition") {
    if (!selected) return [];
    /** @type {ReturnType<typeof waysTo>} */
    const bonus = [["bonus", t("give_bonus"), () => giveBonus(table, selected)]];
    if (!conditions.length) return bonus;
    return [[type, label, () => addCondition(table, action, selected)], ...bonus];
  }
  const declared = chores.filter(({ command }) => command === type);
  if (declared.length) {
    const awards = chores.filter(({ place }) => place === "award");
    return declared.map((chore) =>
      awards.includes(chore)
        ? ["award", t("give_award"), () => giveAward(table, awards)]
        : [chore.id, chore.label, () => doChore(table, chore, selected)],
    );
  }
  if (type.includes(".") && !main) {
    return [[`${type} ${label}`, label, () => doChore(table, choreOf(action), selected)]];
  }
  const values = choicesIn([action], "target").length ? { target: selected?.id } : {};
  return [[main ? `${type} ${label}` : type, label, () => begin(table, action, values)]];
}

/** @param {Tool} tool */
function isMain({ actions }) {
  return actions.some(({ main }) => main);
}

/**
 * Those whom a tool can be aimed at, if it is one for a single combatant.
 * @param {Tool} tool
 */
function targetsOf({ actions }) {
  return choicesIn(actions.slice(0, 1), "target").map(({ id }) => id);
}

/**
 * @param {Tool} tool
 * @returns {Child}
 */
function toolButton({ label, open }) {
  return h("button", { key: label, "data-once": true, onclick: () => open() }, label);
}

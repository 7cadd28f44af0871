/** @import { Combatant, Command, Schemas } from "arbitre-client/types" */
/** @import { Lexicon } from "../lexicon.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Table } from "./table.js" */
import { timeLeft } from "../forms/durations.js";
import { signed, t } from "../texts/index.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openDialog } from "../ui/shell.js";

/** @typedef {Schemas["ConditionView"]} Condition */

/**
 * A combatant's conditions. Tapping one says what it does, and lets the GM end it.
 * @param {Table} table
 * @param {Combatant} combatant
 * @param {{ inert?: boolean }} [options] Inert ones are for a card that is itself a button.
 * @returns {Child}
 */
export function conditionTags(table, combatant, { inert } = {}) {
  const tags = [...causesOf(combatant)].map(([key, causes]) => {
    const [first] = causes;
    const count = causes.length;
    const note =
      count > 1 ? t("causes", { count }) : first.until && timeLeft(table.lexicon, first.until);
    const content = [
      first.secret && [icon("hidden"), h("span.unseen", t("secret_condition"))],
      nameOf(first),
      note && [" · ", h("small", note)],
    ];
    if (inert) return h("span.tag", content);
    const title = t("colon", { label: combatant.name, value: nameOf(first) });
    const onclick = () => openDialog(title, (close) => account(table, combatant.id, key, close));
    return h("button.tag", { key, "aria-haspopup": "dialog", onclick }, content);
  });
  return tags.length > 0 && h("div.tags", tags);
}

/**
 * Tags that only name them: each once, however many causes it has.
 * @param {Condition[]} conditions
 */
export function conditionNames(conditions) {
  return [...new Set(conditions.map(nameOf))].map((name) => h("span.tag", name));
}

/**
 * The causes of each condition. Secret ones stand apart, so that the GM can tell what the table
 * sees.
 * @param {Combatant | undefined} combatant
 */
function causesOf(combatant) {
  /** @type {Map<string, Condition[]>} */
  const alike = new Map();
  for (const each of combatant?.conditions ?? []) {
    const key = JSON.stringify([each.id, each.label, each.level, each.secret]);
    alike.set(key, [...(alike.get(key) ?? []), each]);
  }
  return alike;
}

/** @param {Condition} condition */
function nameOf({ label, level }) {
  return level === null ? label : `${label} ${level}`;
}

/**
 * What a condition does, and how long each of its causes lasts. It follows the encounter.
 * @param {Table} table
 * @param {string} target
 * @param {string} key
 * @param {() => void} close
 */
function account(table, target, key, close) {
  const causes = causesOf(table.combatant(target)).get(key);
  if (!causes) return h("p", t("condition_over"));
  const [first] = causes;
  const kind = table.lexicon.game.conditions.find(({ id }) => id === first.id);
  const description = first.description ?? kind?.description;
  const mayEnd = table.actions(target).some(({ type }) => type === "remove_condition");
  const ender = (/** @type {Condition[]} */ some, /** @type {string} */ label) => {
    const commands = some.map((cause) => removal(target, cause));
    const onclick = async () => (await table.send({ commands })) && some === causes && close();
    return mayEnd && h("button", { onclick }, label);
  };
  const rows = causes.map((cause) => {
    const source = table.combatant(cause.source);
    return h(
      "li.row",
      { key: cause.instance },
      h(
        "div",
        cause.modifiers.map((each) => h("p", h("b", effectOf(table.lexicon, each)))),
        h("p", ending(table, cause)),
        source && h("p.hint", t("caused_by", { name: source.name })),
      ),
      causes.length > 1 && ender([cause], t("end_cause")),
    );
  });
  return h(
    "div.stack",
    description && h("p", description),
    h("ul.causes", rows),
    first.secret && h("p.hint", t("only_you_know")),
    h(
      "div.dialog-foot",
      ender(causes, t("end_condition")),
      h("button.primary", { onclick: close, autofocus: true }, t("leave_it")),
    ),
  );
}

/**
 * @param {string} target
 * @param {Condition} cause
 * @returns {Command}
 */
function removal(target, { id, label, instance }) {
  const named = id === "custom" || id === "ability";
  return { type: "remove_condition", target, condition: id, instance, label: named ? label : null };
}

/**
 * @param {Table} table
 * @param {Condition} condition
 */
function ending(table, { until }) {
  if (!until) return t("no_set_end");
  const time = timeLeft(table.lexicon, until);
  const name = table.combatant(until.combatant)?.name;
  if (!name) return t("time_left", { time });
  return t(until.edge === "start" ? "ends_as_turn_starts" : "ends_with_turn", { name, time });
}

/**
 * @param {Lexicon} lexicon
 * @param {Schemas["Modifier"]} modifier
 */
function effectOf(lexicon, { on, skill, flat = 0, rolled = 0, kept = 0 }) {
  const { stats } = lexicon.game;
  const what = lexicon.label(stats.some(({ id }) => id === on) ? "stat" : "purpose", on);
  const amounts = Object.entries({ rolled, kept })
    .filter(([, count]) => count)
    .map(([part, count]) => `${lexicon.label("field", part).toLowerCase()} ${signed(count)}`);
  return t("colon", {
    label: skill ? `${what} (${lexicon.label("skill", skill)})` : what,
    value: [...amounts, ...(flat ? [signed(flat)] : [])].join(", "),
  });
}

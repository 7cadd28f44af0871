/** @import { Combatant, Schemas } from "arbitre-client/types" */
/** @import { Lexicon } from "../lexicon.js" */
/** @import { Child, Props } from "../ui/dom.js" */
/** @import { Table } from "./table.js" */
import { number, t } from "../texts/index.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { conditionTags } from "./conditions.js";

// Up to this many points are easier to count than to read off a bar.
const MOST_PIPS = 8;

/**
 * The attributes that colour whatever stands for a combatant.
 * @param {Table} table
 * @param {Combatant} combatant
 */
export function marks(table, combatant) {
  return {
    key: combatant.id,
    "data-combatant": combatant.id,
    "data-side": combatant.side,
    "data-status": combatant.status,
    "data-hidden": combatant.hidden,
    "data-active": table.isActive(combatant),
  };
}

/**
 * Initials, or an initial and the number within a group.
 * @param {string} name
 */
export function seal(name) {
  const words = name.match(/[\p{L}\p{N}]+/gu) ?? ["?"];
  const last = words.length > 1 ? words[words.length - 1] : "";
  const letters = [...words[0]][0] + (/^\d{1,2}$/.test(last) ? last : ([...last][0] ?? ""));
  return h("span.seal", { "aria-hidden": true }, letters.toUpperCase());
}

/**
 * A group goes by its members' name, as its id may mean nothing, and says how many it is.
 * @param {Combatant[]} members
 */
export function groupName(members) {
  const names = new Set(members.map(({ name }) => name.replace(/ \d+$/, "")));
  return `${[...names].join(", ")} ×${members.length}`;
}

/** @param {Pick<Combatant, "status" | "health">} combatant */
export function health({ status, health }) {
  return h("span.health", status === "dead" ? t("dead") : health.label);
}

/** @param {Schemas["GaugeView"]} gauge */
export function gauge({ id, label, value, max, harm }) {
  const share = Math.min(1, Math.max(0, value / max || 0));
  const pips = max > 0 && max <= MOST_PIPS && Number.isInteger(max) ? max : 1;
  const low = harm ? share >= 0.6 : share <= 0.3;
  return h(
    "span.gauge",
    { key: id, "data-gauge": id, "data-harm": harm, "data-low": low },
    h("span.gauge-name", label),
    h("span.gauge-value", h("b", number(value)), `/${number(max)}`),
    h("span.bar", { style: { "--share": share, "--pips": pips } }),
  );
}

/**
 * Those of a game's own details that it gives a label to. An id goes by the detail `<key>_label`
 * if there is one, or else by the name of the combatant or the label that has it.
 * @param {Lexicon} lexicon
 * @param {Props | null} details
 * @param {Combatant[]} [combatants] Those whom the details may name.
 */
export function facts(lexicon, details, combatants = []) {
  const items = Object.entries(details ?? {}).map(([key, value]) => {
    const label = lexicon.find("detail", key);
    const nameOf = (/** @type {string} */ id) =>
      details?.[`${key}_label`] ??
      combatants.find((each) => each.id === id)?.name ??
      lexicon.name(key, id);
    const values = [value].flat().filter((each) => ["number", "string"].includes(typeof each));
    if (!label || !(values.length || value === true)) return null;
    const words = values.map((each) => (typeof each === "number" ? number(each) : nameOf(each)));
    return value === true ? h("li.flag", label) : h("li", label, " ", h("b", words.join(", ")));
  });
  return items.some(Boolean) && h("ul.facts", items);
}

/**
 * One line of a roster. With `onclick`, its name is a button that covers it.
 * @param {Table} table
 * @param {Combatant} combatant
 * @param {{ onclick: () => unknown, "aria-pressed": boolean }} [button]
 * @returns {Child}
 */
export function combatantCard(table, combatant, button) {
  const { name, hidden } = combatant;
  const gauges = combatant.gauges.filter(({ max }) => max > 0);
  return h(
    "li.combatant",
    marks(table, combatant),
    seal(name),
    h(
      "div.who",
      button ? h("button.name", button, name) : h("span.name", name),
      table.isActive(combatant) && h("span.unseen", t("is_up")),
      hidden && h("span.veil", icon("hidden"), t("hidden")),
      combatant.placement?.flags.map(({ label }) => h("span.flag", label)),
      health(combatant),
    ),
    gauges.length > 0 && h("div.gauges", gauges.map(gauge)),
    conditionTags(table, combatant, { inert: Boolean(button) }),
  );
}

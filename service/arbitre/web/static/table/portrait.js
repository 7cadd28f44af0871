/** @import { Action, Combatant } from "arbitre-client/types" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Table } from "./table.js" */
import { combatantTools } from "../characters/tools.js";
import { sheetButton } from "../sheet/combatant.js";
import { t } from "../texts/index.js";
import { oneAtATime } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { iconButton } from "../ui/widgets.js";
import { facts, gauge, health, marks, seal } from "./combatants.js";
import { begin } from "./composer.js";
import { conditionTags } from "./conditions.js";
import { editCombatant } from "./editing.js";

/**
 * A combatant in full. The gauges that this seat may change are buttons.
 * @param {Table} table
 * @param {Combatant} combatant
 * @returns {Child}
 */
export function portrait(table, combatant) {
  const actions = table.actions(combatant.id);
  const find = (/** @type {string} */ type, /** @type {Record<string, string>} */ fixed) =>
    actions.find((action) => action.type === type && fits(action, fixed));
  const gauges = combatant.gauges.map((each) => {
    const action = find("set_gauge", { gauge: each.id });
    if (!action) return gauge(each);
    const onclick = () => begin(table, action, { value: each.value });
    return h("button.bare", { key: each.id, title: action.label, onclick }, gauge(each));
  });
  const edit = () => oneAtATime(table, () => editCombatant(table, combatant));
  const tools = () => [
    ...combatantTools(table, combatant),
    ...(table.gm && find("edit", {}) ? [{ label: t("sheet_edit"), run: edit }] : []),
  ];
  return h(
    "div.portrait",
    marks(table, combatant),
    h(
      "div.portrait-head",
      seal(combatant.name),
      h("div", h("h2", combatant.name), health(combatant)),
      sheetButton(table, combatant, tools),
      find("edit", {}) && iconButton("edit", t("edit_named", { name: combatant.name }), edit),
    ),
    gauges.length > 0 && h("div.gauges", gauges),
    facts(table.lexicon, combatant.details),
    conditionTags(table, combatant),
  );
}

/**
 * @param {Action} action
 * @param {Record<string, string>} fixed
 */
function fits({ fields }, fixed) {
  const bound = fields.filter(({ name, required }) => required && name in fixed);
  return bound.every(({ name, choices: [only] }) => only?.id === fixed[name]);
}

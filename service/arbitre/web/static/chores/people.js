/** @import { Combatant } from "arbitre-client/types" */
/** @import { Table } from "../table/table.js" */
/** @import { Binding } from "../ui/choices.js" */
/** @import { Child, Props } from "../ui/dom.js" */
import { groupName, health, marks, seal } from "../table/combatants.js";
import { chooses, toggles } from "../ui/choices.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { group } from "../ui/widgets.js";

/**
 * The ids of the pcs who are up, or with `fallen` of all who live.
 * @param {Table} table
 */
export function party(table, fallen = false) {
  return table.lineup
    .filter(({ kind, status }) => kind === "pc" && (fallen ? status !== "dead" : status === "up"))
    .map(({ id }) => id);
}

/**
 * The ids of all who live.
 * @param {Table} table
 */
export function living(table) {
  return table.lineup.filter(({ status }) => status !== "dead").map(({ id }) => id);
}

/**
 * Picks one of these combatants or groups.
 * @param {Table} table
 * @param {Binding<string>} binding
 * @param {string[]} ids
 */
export function someone(table, binding, ids) {
  const groups = groupsOf(table.lineup).filter(({ id }) => ids.includes(id));
  return group(binding.label, "targets", [
    among(table, ids).map((each) => tile(table, each, chooses(binding, each.id))),
    groups.map(({ id, name }) => groupTile(name, chooses(binding, id))),
  ]);
}

/**
 * Picks any of these combatants. A group's tile picks all its members.
 * @param {Table} table
 * @param {Binding<string[]>} binding
 * @param {string[]} ids
 * @param {(combatant: Combatant) => Child} [remark] What to say of one who is picked.
 */
export function several(table, binding, ids, remark) {
  const people = among(table, ids);
  return group(binding.label, "targets", [
    people.map((each) =>
      tile(
        table,
        each,
        toggles(binding, [each.id]),
        binding.value?.includes(each.id) && remark?.(each),
      ),
    ),
    groupsOf(people).map(({ name, members }) => groupTile(name, toggles(binding, members))),
  ]);
}

/**
 * These combatants, with the pcs first.
 * @param {Table} table
 * @param {string[]} ids
 */
export function among(table, ids) {
  const isPc = (/** @type {Combatant} */ { kind }) => Number(kind === "pc");
  const some = table.view.combatants.filter(({ id }) => ids.includes(id));
  return some.sort((one, other) => isPc(other) - isPc(one));
}

/** @param {Combatant[]} combatants */
function groupsOf(combatants) {
  return [...new Set(combatants.flatMap(({ group }) => group ?? []))].map((id) => {
    const members = combatants.filter(({ group }) => group === id);
    return { id, name: groupName(members), members: members.map((member) => member.id) };
  });
}

/**
 * @param {Table} table
 * @param {Combatant} combatant
 * @param {Props} choice
 * @param {Child} [remark]
 */
function tile(table, combatant, choice, remark) {
  const { name } = combatant;
  return h(
    "button.target",
    marks(table, combatant),
    choice,
    seal(name),
    h("span.name", name),
    remark || health(combatant),
  );
}

/**
 * @param {string} name
 * @param {Props} choice
 */
function groupTile(name, choice) {
  return h("button.target", choice, h("span.seal", icon("plus")), h("span.name", name));
}

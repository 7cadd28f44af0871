/** @import { Combatant } from "arbitre-client/types" */
/** @import { Props } from "../ui/dom.js" */
/** @import { Table } from "./table.js" */
import { Problem } from "arbitre-client";
import { SheetForm } from "../characters/sheet_form.js";
import { changesOf, reconcile } from "../forms/conflicts.js";
import { tag } from "../forms/picking.js";
import { playerSeats } from "../lobby/seats.js";
import { t } from "../texts/index.js";
import { openForm } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { checkbox, group, labelled, named, orNone, select, textInput } from "../ui/widgets.js";

const EDITABLE = ["name", "seat", "side", "hidden", "disclose", "auto", "answers", "sheet"];
const MOST_TRIES = 5;

/**
 * All that the GM may change of a combatant, or a player of their own. Only changes are sent.
 * @param {Table} table
 * @param {Combatant} combatant
 */
export async function editCombatant(table, combatant) {
  const { lexicon, gm } = table;
  const [opened, seats] = await Promise.all([
    readCombatant(table, combatant.id),
    gm ? playerSeats(table) : [],
  ]);
  let before = opened.fields;
  let after = structuredClone(before);
  const label = (/** @type {string} */ name) => lexicon.label("field", name);
  const toggle = (/** @type {string} */ name) => checkbox(after, name, label(name));
  const form = new SheetForm(table);
  const fields = () => [
    gm && [
      h(
        "div.fields",
        labelled(label("name"), textInput(after, "name", { required: true })),
        labelled(t("played_by"), select(after, "seat", orNone(named(seats), t("role_gm")))),
        labelled(label("side"), select(after, "side", sides(table))),
      ),
      toggle("hidden"),
      combatant.kind === "npc" && toggle("disclose"),
    ],
    toggle("auto"),
    standingAnswers(table, after.answers),
    gm && form.draw(after.sheet),
  ];
  const save = async () => {
    const { version, fields: now } = await readCombatant(table, combatant.id);
    const touched = Object.keys(changesOf(before, after));
    const theirs = { ...before, ...changesOf(before, now, touched) };
    const chosen = await reconcile(lexicon, { base: before, mine: after, theirs });
    if (!chosen) return false;
    const changes = changesOf(now, chosen, touched);
    [before, after] = [now, structuredClone({ ...now, ...changes })];
    if (!Object.keys(changes).length) return true;
    const command = { type: "edit", target: combatant.id, ...changes };
    return table.send({ command, expected_version: version });
  };
  // Play goes on meanwhile, and seldom touches what is being edited.
  const submit = async () => {
    for (let tries = 1; ; tries++) {
      try {
        return await save();
      } catch (error) {
        const outrun = error instanceof Problem && error.code === "stale_version";
        if (!outrun || tries === MOST_TRIES) throw error;
      }
    }
  };
  const changed = () =>
    form.changed(after.sheet) ||
    Object.keys(changesOf(before, after)).some((name) => name !== "sheet");
  return openForm({ title: combatant.name, verb: t("save"), fields, changed, submit, lexicon });
}

/**
 * What can be edited of a combatant, as it is at `version` or later.
 * @param {Table} table
 * @param {string} combatant_id
 * @returns {Promise<{ version: number, fields: Props }>}
 */
async function readCombatant({ client, view: { id: encounter_id } }, combatant_id) {
  const { version, combatants } = await client.get("/v1/encounters/{encounter_id}", {
    encounter_id,
  });
  const { sheet } = await client.get(
    "/v1/encounters/{encounter_id}/combatants/{combatant_id}/sheet",
    { encounter_id, combatant_id },
  );
  /** @type {Props} */
  const all = { ...combatants.find(({ id }) => id === combatant_id), sheet };
  return { version, fields: Object.fromEntries(EDITABLE.map((name) => [name, all[name]])) };
}

/** @param {Table} table */
export function sides({ view, lexicon }) {
  const ids = new Set(["party", "foes", ...view.combatants.map(({ side }) => side)]);
  return [...ids].map((id) => ({ id, label: lexicon.label("side", id) }));
}

/**
 * @param {Table} table
 * @param {Record<string, string>} answers
 */
function standingAnswers({ lexicon }, answers) {
  const tags = Object.entries(answers).map(([kind, choice]) => {
    const name = lexicon.find("choice", `${kind}.${choice}`) ?? choice;
    return tag(name, () => delete answers[kind]);
  });
  return tags.length > 0 && group(lexicon.label("field", "answers"), "tags", tags);
}

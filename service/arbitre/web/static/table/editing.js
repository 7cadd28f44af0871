/** @import { Combatant } from "arbitre-client/types" */
/** @import { Props } from "../ui/dom.js" */
/** @import { Table } from "./table.js" */
import { SchemaForm } from "../forms/fields.js";
import { playerSeats } from "../lobby/seats.js";
import { t } from "../texts/index.js";
import { openForm } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import {
  checkbox,
  fold,
  group,
  labelled,
  named,
  numberInput,
  orNone,
  select,
  textInput,
} from "../ui/widgets.js";
import { gmExtras } from "./composer.js";

/**
 * All that the GM may change of a combatant, or a player of their own. Only changes are sent.
 * @param {Table} table
 * @param {Combatant} combatant
 */
export async function editCombatant(table, combatant) {
  const { client, lexicon, gm } = table;
  const where = { encounter_id: table.view.id, combatant_id: combatant.id };
  const [sheet, seats] = await Promise.all([
    client
      .get("/v1/encounters/{encounter_id}/combatants/{combatant_id}/sheet", where)
      .then(({ sheet }) => sheet),
    gm ? playerSeats(table) : [],
  ]);
  /** @type {Props} */
  const before = { ...combatant, sheet };
  const after = structuredClone(before);
  const label = (/** @type {string} */ name) => lexicon.label("field", name);
  const toggle = (/** @type {string} */ name) => checkbox(after, name, label(name));
  const form = new SchemaForm(lexicon, lexicon.game.schemas.sheet);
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
    fold(label("sheet"), h("fieldset", { disabled: !gm }, form.fields(after.sheet))),
  ];
  const submit = async () => {
    const changed = Object.keys(before).filter(
      (name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]),
    );
    const changes = Object.fromEntries(changed.map((name) => [name, after[name] ?? null]));
    return (
      !changed.length || table.send({ command: { type: "edit", target: combatant.id, ...changes } })
    );
  };
  return openForm({ title: combatant.name, verb: t("save"), fields, submit });
}

/** @param {Table} table */
function sides({ view, lexicon }) {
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
    const onclick = () => delete answers[kind];
    return h(
      "button.tag",
      { "aria-label": t("remove_named", { name }), onclick },
      name,
      icon("close"),
    );
  });
  return tags.length > 0 && group(lexicon.label("field", "answers"), "tags", tags);
}

/**
 * Bring in a stored character, one of the game's samples, or someone new.
 * @param {Table} table
 */
export async function bringIn(table) {
  const { client, lexicon, me } = table;
  const stored = await client.list("/v1/campaigns/{campaign_id}/characters", {
    campaign_id: me.campaign.id,
  });
  const form = new SchemaForm(lexicon, lexicon.game.schemas.sheet);
  const fresh = { kind: "npc", sheet: form.blank() };
  /** @type {{ id: Props, label: string }[]} */
  const sources = [
    ...stored
      .filter(({ encounter }) => encounter !== table.view.id)
      .map(({ id, name, kind }) => ({
        id: { character: id, name, kind, move: true },
        label: name,
      })),
    ...lexicon.game.samples
      .filter((sample) => sample.kind === "npc" && !stored.some(({ name }) => name === sample.name))
      .map(({ name, kind, sheet }) => ({
        id: { name, kind, sheet },
        label: t("sample", { name }),
      })),
    { id: fresh, label: t("someone_new") },
  ];
  /** @type {Props} */
  const draft = { source: sources[0].id, count: 1 };
  const label = (/** @type {string} */ name) => lexicon.label("field", name);
  const fields = () => [
    labelled(label("character"), select(draft, "source", sources)),
    draft.source.kind === "npc" &&
      h(
        "div.fields",
        labelled(
          label("name"),
          textInput(draft, "name", {
            placeholder: draft.source.name,
            required: draft.source === fresh,
          }),
        ),
        labelled(label("count"), numberInput(draft, "count", { min: 1, required: true })),
        labelled(label("side"), select(draft, "side", orNone(sides(table)))),
      ),
    checkbox(draft, "hidden", label("hidden")),
    draft.source === fresh && form.fields(fresh.sheet),
  ];
  const submit = () => {
    const { source, name = source.name, count, side, hidden } = draft;
    const copies = source.kind === "npc" && { name, count, side };
    return table.send({ command: { type: "join", ...source, ...copies, hidden } });
  };
  const title = lexicon.label("command", "join");
  return openForm({ title, verb: t("add"), fields, submit });
}

/**
 * Any command at all, even one that the rules will refuse.
 * @param {Table} table
 * @param {Combatant | undefined} actor
 */
export function anyCommand(table, actor) {
  const { lexicon } = table;
  const types = lexicon
    .commands()
    .sort((one, other) => Number(other.id.includes(".")) - Number(one.id.includes(".")));
  /** @type {Props} */
  const draft = { type: types[0].id };
  /** @type {Props} */
  const commands = {};
  const form = table.commandForm();
  const fields = () => {
    const schema = lexicon.commandSchema(draft.type);
    commands[draft.type] ??= {
      ...form.blank(schema),
      ...(schema.properties.actor && { actor: actor?.id }),
    };
    return [
      labelled(t("command"), select(draft, "type", types)),
      h("div", { key: draft.type }, form.fields(commands[draft.type], schema)),
      gmExtras(table, draft),
    ];
  };
  const submit = () =>
    table.send({ command: commands[draft.type], secret: draft.secret, rolls: draft.rolls });
  return openForm({ title: t("any_command"), verb: t("send"), fields, submit });
}

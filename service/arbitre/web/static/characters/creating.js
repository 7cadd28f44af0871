/** @import { Schemas } from "arbitre-client/types" */
/** @import { Lobby } from "../lobby/campaign.js" */
/** @import { Props } from "../ui/dom.js" */
import { Problem } from "arbitre-client";
import { t } from "../texts/index.js";
import { tabs } from "../ui/choices.js";
import { openForm } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { mayDiscard } from "../ui/shell.js";
import { group } from "../ui/widgets.js";
import { identityFields, notesField, writesSheets } from "./editing.js";
import { Menus } from "./menus.js";
import { SheetForm } from "./sheet_form.js";

/**
 * A new character: by the game's rules of creation if it has some, or else written freely.
 * @param {Lobby} lobby
 */
export function createCharacter(lobby) {
  const { client, lexicon, gm, where } = lobby;
  const { id: game, schemas, samples } = lexicon.game;
  const form = new SheetForm(lobby);
  const menus = new Menus(
    lobby,
    (choices) =>
      client.post("/v1/campaigns/{campaign_id}/characters/creation/preview", where, {
        creation: /** @type {any} */ ({ game, ...choices }),
        menus: true,
      }),
    "/creation",
  );
  /** @type {Props} */
  const draft = { kind: "pc", sheet: form.blankSheet() };
  let byTheRules = Boolean(schemas.creation);
  /** @type {Schemas["Sample"] | undefined} */
  let model;

  /** @param {Schemas["Sample"]} sample */
  async function startFrom(sample) {
    if (form.changed(draft.sheet) && !(await mayDiscard())) return;
    if (draft.name === model?.name || !draft.name) draft.name = sample.name;
    Object.assign(draft, { kind: sample.kind, sheet: structuredClone(sample.sheet) });
    model = sample;
  }

  const ways = [
    { id: true, label: t("by_the_rules") },
    { id: false, label: t("written_freely") },
  ];
  const chips = () =>
    samples
      .filter(({ kind }) => gm || kind === "pc")
      .map((sample) => h("button.chip", { onclick: () => startFrom(sample) }, sample.name));
  const fields = () => [
    schemas.creation &&
      writesSheets(lobby) &&
      tabs(ways, byTheRules, (ruled) => (byTheRules = ruled)),
    byTheRules
      ? menus.draw(identityFields(lobby, draft))
      : [
          chips().length > 0 && group(t("start_from"), "chips", chips()),
          identityFields(lobby, draft),
          form.draw(draft.sheet),
        ],
    notesField(draft),
  ];

  /** @param {{ key: string }} once */
  async function create(once) {
    const { name, kind, sheet, notes } = draft;
    const common = { name, kind, notes, ...(gm && kind === "pc" && { seat: draft.seat ?? null }) };
    if (!byTheRules) {
      return client.post(
        "/v1/campaigns/{campaign_id}/characters",
        where,
        { ...common, sheet },
        once,
      );
    }
    const [problem] = (await menus.preview.settled()).problems;
    if (problem) throw new Problem({ status: 422, code: "invalid", detail: problem.detail });
    const creation = /** @type {any} */ ({ game, ...menus.choices });
    const path = "/v1/campaigns/{campaign_id}/characters/creation";
    return client.post(path, where, { ...common, creation }, once);
  }

  return openForm({
    title: t("new_character"),
    verb: t("save"),
    fields,
    status: () => byTheRules && menus.budget(),
    changed: () =>
      menus.begun ||
      form.changed(draft.sheet) ||
      draft.name !== model?.name ||
      Boolean(draft.notes),
    submit: (once) => lobby.after(create(once)),
    lexicon,
    wide: Boolean(schemas.creation),
  });
}

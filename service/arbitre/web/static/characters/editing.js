/** @import { Character, Seat } from "arbitre-client/types" */
/** @import { Seated } from "../lexicon.js" */
/** @import { Props } from "../ui/dom.js" */
import { Problem } from "arbitre-client";
import { changesOf, reconcile } from "../forms/conflicts.js";
import { playerSeats, plays } from "../lobby/seats.js";
import { t } from "../texts/index.js";
import { openForm } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { fold, labelled, named, orNone, select, textArea, textInput } from "../ui/widgets.js";
import { SheetForm } from "./sheet_form.js";

const CHARACTER = "/v1/campaigns/{campaign_id}/characters/{character_id}";

/** @param {Seated} seated */
export function writesSheets({ me }) {
  return me.seat.role === "gm" || me.campaign.players_write_sheets;
}

/**
 * All that this seat may change of a stored character. While an encounter holds it, that is the notes.
 * @param {Seated} seated
 * @param {Pick<Character, "id">} character
 */
export async function editCharacter(seated, { id }) {
  const { client, lexicon, me } = seated;
  const [character, seats] = await Promise.all([
    client.get(CHARACTER, { campaign_id: me.campaign.id, character_id: id }),
    me.seat.role === "gm" ? playerSeats(seated) : [],
  ]);
  const form = new SheetForm(seated);
  /** @type {Props} */
  const draft = structuredClone(character);
  const isFree = !character.encounter;
  const fields = () => [
    isFree && identityFields({ ...seated, seats }, draft),
    isFree && (writesSheets(seated) ? form.draw(draft.sheet) : h("p.hint", t("sheet_locked"))),
    notesField(draft, !isFree || Boolean(character.notes)),
  ];
  const retyped = () =>
    Object.keys(changesOf(character, draft, ["name", "seat", "notes"])).length > 0;
  return openForm({
    title: character.name,
    verb: t("save"),
    fields,
    changed: () => retyped() || form.changed(draft.sheet),
    submit: saver(seated, character, draft),
    lexicon,
  });
}

/**
 * A character's name and, for the GM, its player, and the kind of a new one.
 * @param {Seated & { seats: Seat[] }} seated
 * @param {Props} draft
 */
export function identityFields({ me, lexicon, seats }, draft) {
  const kinds = lexicon.family("kind").filter(({ id }) => ["pc", "npc"].includes(id));
  const players = orNone(named(seats.filter(plays)), t("role_gm"));
  return h(
    "div.fields",
    labelled(t("name"), textInput(draft, "name", { required: true, maxlength: 200 })),
    me.seat.role === "gm" && [
      !draft.id && labelled(lexicon.label("field", "kind"), select(draft, "kind", kinds)),
      draft.kind === "pc" && labelled(t("played_by"), select(draft, "seat", players)),
    ],
  );
}

/** @param {Props} draft */
export function notesField(draft, open = false) {
  const input = textArea(draft, "notes", { rows: 4, "aria-label": t("notes") });
  return open ? labelled(t("notes"), input) : fold(t("notes"), input);
}

/**
 * Saves a draft over the character as it was read. If that has changed, the user decides.
 * @param {Seated} seated
 * @param {Props} read
 * @param {Props} draft
 */
function saver({ client, lexicon, me }, read, draft) {
  const address = { campaign_id: me.campaign.id, character_id: read.id };
  const editable = (/** @type {Props} */ { name, seat, sheet, notes }) => ({
    name,
    seat,
    sheet,
    notes,
  });
  return async () => {
    for (;;) {
      const [base, mine] = [read, draft].map(editable);
      const changes = changesOf(base, mine);
      if (!Object.keys(changes).length) return true;
      try {
        return await client.patch(CHARACTER, address, changes, { etag: read.etag });
      } catch (error) {
        if (!(error instanceof Problem && error.status === 412)) throw error;
      }
      const latest = await client.get(CHARACTER, address);
      const chosen = await reconcile(lexicon, { base, mine, theirs: editable(latest) });
      if (!chosen) return false;
      read = latest;
      Object.assign(draft, structuredClone(chosen));
    }
  };
}

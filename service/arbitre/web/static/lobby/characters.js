/** @import { Character } from "arbitre-client/types" */
/** @import { Lobby } from "./campaign.js" */
import { createCharacter } from "../characters/creating.js";
import { editCharacter, writesSheets } from "../characters/editing.js";
import { importCharacter } from "../characters/importing.js";
import { characterTools } from "../characters/tools.js";
import { sheetLink, vitals } from "../sheet/summaries.js";
import { seal } from "../table/combatants.js";
import { t } from "../texts/index.js";
import { confirmThen, oneAtATime } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { fileButton, iconButton } from "../ui/widgets.js";
import { addButton, item, shelf } from "./parts.js";
import { seatName } from "./seats.js";

const CHARACTER = "/v1/campaigns/{campaign_id}/characters/{character_id}";

/** @param {Lobby} lobby */
export function characterShelf(lobby) {
  const { characters } = lobby;
  const pcsFirst = characters.toSorted((one, other) => other.kind.localeCompare(one.kind));
  return shelf({
    title: t("characters"),
    empty: t("no_character"),
    rows: pcsFirst.map((character) => row(lobby, character)),
    tools: [
      addButton(t("new_character"), () => createCharacter(lobby)),
      writesSheets(lobby) && [
        fileButton(t("import_character"), (file) => importCharacter(lobby, file)),
        lobby.lexicon.game.stat_blocks &&
          h("button", { onclick: () => importCharacter(lobby) }, t("paste_stat_block")),
      ],
    ],
  });
}

/**
 * @param {Lobby} lobby
 * @param {Character} character
 */
function row(lobby, character) {
  const { id, name, kind, seat, encounter } = character;
  const destroy = () =>
    lobby.after(lobby.client.delete(CHARACTER, { ...lobby.where, character_id: id }));
  const remove = () => confirmThen(t("delete"), t("delete_warning", { name }), destroy);
  const edit = () => lobby.after(oneAtATime(lobby, () => editCharacter(lobby, character)));
  const tools = () =>
    characterTools(lobby, character).map(({ label, run }) => ({
      label,
      run: () => lobby.after(Promise.resolve(run())),
    }));
  const held = lobby.encounters.find((each) => each.id === encounter);
  const mine = lobby.gm || seat === lobby.me.seat.id;
  return item({
    key: id,
    before: h("span", { "data-side": kind === "pc" ? "party" : "foes" }, seal(name)),
    name: [sheetLink(lobby, character, tools), vitals(lobby, character)],
    notes: [
      seatName(lobby, seat) ?? lobby.lexicon.label("kind", kind),
      held && t("in_encounter", { name: held.name }),
    ],
    tools: !encounter && [
      mine && iconButton("edit", t("edit_named", { name }), edit),
      lobby.gm && iconButton("trash", t("delete_named", { name }), remove),
    ],
  });
}

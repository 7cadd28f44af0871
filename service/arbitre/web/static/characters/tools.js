/** @import { Character, Combatant } from "arbitre-client/types" */
/** @import { Seated } from "../lexicon.js" */
/** @import { Tool } from "../sheet/window.js" */
/** @import { Table } from "../table/table.js" */
import { t } from "../texts/index.js";
import { oneAtATime } from "../ui/dialogs.js";
import { advanceCharacter, advanceCombatant } from "./advancing.js";
import { editCharacter } from "./editing.js";

/**
 * What a seat can do to a stored character from their sheet.
 * @param {Seated} seated
 * @param {Pick<Character, "id" | "name" | "kind" | "seat" | "status"> & Partial<Character>} character
 * @returns {Tool[]}
 */
export function characterTools(seated, character) {
  if (!keeps(seated, character)) return [];
  const { encounter } = character;
  const run = () => oneAtATime(seated, () => editCharacter(seated, character));
  const edit = { label: t(encounter ? "edit_notes" : "sheet_edit"), run };
  if (encounter || !advances(seated, character)) return [edit];
  return [{ label: t("advance"), run: () => advanceCharacter(seated, character) }, edit];
}

/**
 * The same for a combatant. Experience is spent outside fights.
 * @param {Table} table
 * @param {Combatant} combatant
 * @returns {Tool[]}
 */
export function combatantTools(table, combatant) {
  const can = table.view.phase === "scene" && keeps(table, combatant) && advances(table, combatant);
  return can ? [{ label: t("advance"), run: () => advanceCombatant(table, combatant) }] : [];
}

/**
 * @param {Seated} seated
 * @param {{ seat?: string | null }} who
 */
function keeps({ me }, { seat }) {
  return me.seat.role === "gm" || seat === me.seat.id;
}

/**
 * @param {Seated} seated
 * @param {{ kind: string, status: string }} who
 */
function advances({ lexicon }, { kind, status }) {
  return lexicon.game.advancement && kind === "pc" && status !== "dead";
}

/** @import { Combatant, Command } from "arbitre-client/types" */
/** @import { Table } from "../table/table.js" */
/** @import { Chore } from "./form.js" */
import { chanceOf, MOST_ODDS } from "../table/pickers.js";
import { t } from "../texts/index.js";
import { bind } from "../ui/choices.js";
import { h } from "../ui/dom.js";
import { choreDialog } from "./dialog.js";
import { ChoreForm } from "./form.js";
import { living, party, several } from "./people.js";

/**
 * Sets a check's terms with each one's odds in view, then asks for it or rolls it.
 * @param {Table} table
 * @param {Chore} chore
 */
export function askForCheck(table, chore) {
  const form = new ChoreForm(table, chore);
  const who = { targets: party(table) };
  const title = table.lexicon.label("command", "ask_check");
  return choreDialog(table, title, () => {
    const { targets } = who;
    const { secret, rolls } = form.extras;
    const weigh = (/** @type {Combatant} */ { id }) =>
      !form.missing && targets.indexOf(id) < MOST_ODDS && prospects(form, id);
    const verb = (/** @type {string} */ label, /** @type {boolean} */ at_once) => {
      const command = { type: "ask_check", targets, check: form.command, at_once };
      return { label, request: { command: /** @type {Command} */ (command), secret, rolls } };
    };
    const roll = verb(t("roll_for_them"), true);
    return {
      fields: [
        several(table, bind(who, "targets", t("who_rolls")), living(table), weigh),
        form.draw(targets),
      ],
      missing: targets.length ? form.missing : t("who_rolls"),
      // Dice that have been rolled leave nothing to ask for.
      verbs: rolls?.length ? [roll] : [verb(title, false), roll],
    };
  });
}

/**
 * What someone would roll, and their chance if there is anything to beat.
 * @param {ChoreForm} form
 * @param {string} actor
 */
function prospects(form, actor) {
  const odds = form.odds({ actor });
  return odds?.formula
    ? [h("span.health", form.table.lexicon.formula(odds.formula)), chanceOf(odds)]
    : chanceOf(odds);
}

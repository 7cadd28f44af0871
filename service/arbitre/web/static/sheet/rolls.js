/** @import { Command, Schemas } from "arbitre-client/types" */
/** @import { Seated } from "../lexicon.js" */
/** @import { Child } from "../ui/dom.js" */
import { line } from "../table/log.js";
import { t } from "../texts/index.js";
import { h } from "../ui/dom.js";
import { explain, openDialog } from "../ui/shell.js";
import { Submission } from "../ui/submission.js";
import { labelled, textInput } from "../ui/widgets.js";

/** @typedef {Schemas["UnrecordedRoll"]} Outcome */

/**
 * Roll at once for a character who is in no encounter.
 * @param {Seated} seated
 * @param {{ title: string, handicap: string | null }} line
 * @param {() => Promise<Outcome>} make
 */
export function rollAlone(seated, { title, handicap }, make) {
  const fields = () => handicap && h("p", t("sheet_handicap", { handicap }));
  return openTray(seated, title, make, { fields, atOnce: true });
}

/**
 * The same for dice that are typed in.
 * @param {Seated} seated
 * @param {(command: Command) => Promise<Outcome>} make
 */
export function rollAnyDice(seated, make) {
  const command = { type: "roll" };
  const name = seated.lexicon.label("field", "formula");
  const fields = () => labelled(name, textInput(command, "formula", { required: true }));
  return openTray(seated, t("sheet_any_dice"), () => make(command), { fields, atOnce: false });
}

/**
 * Every try stays in sight, since no log tells the table that there was an earlier one.
 * @param {Seated} seated
 * @param {string} title
 * @param {() => Promise<Outcome>} make
 * @param {{ fields: () => Child, atOnce: boolean }} form
 */
function openTray({ lexicon }, title, make, { fields, atOnce }) {
  /** @type {Outcome[]} */
  const outcomes = [];
  const submission = new Submission((problem) => explain(problem, lexicon));
  const roll = () => submission.send(async () => outcomes.push(await make()));
  const told = (/** @type {Outcome} */ { events, warnings }) =>
    h(
      "li.entry",
      { mounted: unfold },
      events.map((event) => line(lexicon, event)),
      warnings.map(({ detail }) => h("p.hint", detail)),
    );
  const content = () =>
    h(
      "form.stack",
      { onsubmit: roll },
      h("p.banner", t("sheet_unrecorded")),
      fields(),
      h("ol.log", { "aria-live": "polite" }, outcomes.map(told)),
      h(
        "div.dialog-foot",
        submission.refusal(),
        h(
          "button.primary",
          { type: "submit", "aria-busy": submission.busy },
          t(outcomes.length ? "sheet_roll_again" : "sheet_roll"),
        ),
      ),
    );
  if (atOnce) roll();
  return openDialog(title, content, { changed: () => false });
}

/** @param {HTMLElement} entry */
function unfold(entry) {
  for (const roll of entry.querySelectorAll("details")) roll.open = true;
  entry.scrollIntoView({ block: "nearest" });
}

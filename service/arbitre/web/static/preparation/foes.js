/** @import { Schemas } from "arbitre-client/types" */
/** @import { Table } from "../table/table.js" */
/** @import { Child, Props } from "../ui/dom.js" */
import { SheetForm } from "../characters/sheet_form.js";
import { sides } from "../table/editing.js";
import { t } from "../texts/index.js";
import { openForm } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { checkbox, labelled, numberInput, select, textInput } from "../ui/widgets.js";

/** @param {Schemas["FoeFigure"][]} glimpse */
export function inBrief(glimpse) {
  return glimpse.map(({ label, value }) => `${label}\xa0${value}`).join("\xa0· ");
}

/** @param {Schemas["FoeFigure"][]} glimpse */
export function figures(glimpse) {
  return h(
    "dl.figures",
    glimpse.map(({ label, value }) => h("div", h("dt", label), h("dd", value))),
  );
}

/**
 * Someone from the bestiary, or from a stat block. It resolves to whether they joined.
 * @param {Table} table
 * @param {Pick<Schemas["Foe"], "name" | "glimpse"> & Props} foe
 */
export function addFoe(table, { name, character, entry, sheet, glimpse }) {
  return addNpcs(table, { name, character, entry, sheet }, { before: () => figures(glimpse) });
}

/**
 * @param {Table} table
 * @param {string} name It may be empty.
 */
export function addSomeoneNew(table, name) {
  const form = new SheetForm(table);
  const sheet = form.blankSheet();
  return addNpcs(table, { name, sheet }, { after: () => form.draw(sheet) });
}

/**
 * Ask under what name they come, how many, on which side, and whether unseen.
 * @param {Table} table
 * @param {Props} source The fields of a `join` that say who it is.
 * @param {{ before?: () => Child, after?: () => Child }} around
 */
function addNpcs(table, source, { before, after }) {
  const label = (/** @type {string} */ name) => table.lexicon.label("field", name);
  const join = { ...source, count: 1, side: "foes", hidden: false };
  return joinBy(table, join, {
    title: source.name || t("someone_new"),
    verb: t("add"),
    fields: () => [
      before?.(),
      h(
        "div.fields",
        labelled(label("name"), textInput(join, "name", { required: true })),
        labelled(label("count"), numberInput(join, "count", { min: 1, required: true })),
        labelled(label("side"), select(join, "side", sides(table))),
      ),
      h("div", checkbox(join, "hidden", label("hidden")), h("p.hint", t("hidden_hint"))),
      after?.(),
    ],
  });
}

/**
 * A form that sends a `join`. It resolves to whether anyone joined.
 * @param {Table} table
 * @param {Props} join The command's fields, which the form edits.
 * @param {Omit<Parameters<typeof openForm>[0], "submit">} form
 */
export function joinBy(table, join, form) {
  return openForm({ ...form, submit: () => table.send({ command: { type: "join", ...join } }) });
}

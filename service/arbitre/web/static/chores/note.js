/** @import { Table } from "../table/table.js" */
import { t } from "../texts/index.js";
import { bind, chips } from "../ui/choices.js";
import { labelled, textArea } from "../ui/widgets.js";
import { choreDialog } from "./dialog.js";

/**
 * It is the GM's alone unless they say otherwise, since what the table has read stays read.
 * @param {Table} table
 */
export function writeNote(table) {
  const { lexicon } = table;
  const title = lexicon.label("command", "note");
  const values = { message: "", secret: true };
  const label = lexicon.label("field", "message");
  return choreDialog(table, title, () => {
    const { message, secret } = values;
    const box = { required: true, rows: 4, maxlength: 10_000, mounted: focus };
    return {
      fields: [
        labelled(label, textArea(values, "message", box)),
        chips(bind(values, "secret", t("who_reads"), true), [
          { id: true, label: t("only_me") },
          { id: false, label: t("whole_table") },
        ]),
      ],
      missing: !message?.trim() && label,
      verbs: [{ label: title, request: { command: { type: "note", message }, secret } }],
    };
  });
}

/** @param {HTMLElement} element */
function focus(element) {
  element.focus();
}

/** @import { Lobby } from "../lobby/campaign.js" */
/** @import { Props } from "../ui/dom.js" */
import { plays } from "../lobby/seats.js";
import { t } from "../texts/index.js";
import { openForm } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { openDialog } from "../ui/shell.js";
import {
  checkbox,
  fold,
  labelled,
  named,
  orNone,
  select,
  textArea,
  textInput,
} from "../ui/widgets.js";

/**
 * @param {Lobby} lobby
 * @param {File} [file] Without one, it asks for a text.
 */
export function importCharacter(lobby, file) {
  const { client, lexicon, where } = lobby;
  /** @type {Props} */
  const options = { update: Boolean(file) };
  const pasted = { text: "" };
  const asked = lexicon.game.import_options;
  const seats = orNone(named(lobby.seats.filter(plays)), t("role_gm"));
  const fields = () => [
    file
      ? h("p.lead", file.name)
      : labelled(t("pasted_text"), textArea(pasted, "text", { rows: 10, required: true })),
    lobby.gm && labelled(t("played_by"), select(options, "seat", seats)),
    checkbox(options, "update", t("import_update")),
    asked.length > 0 &&
      fold(
        t("import_options"),
        h(
          "div.fields",
          asked.map((name) => labelled(lexicon.label("field", name), textInput(options, name))),
        ),
      ),
  ];
  const submit = async (/** @type {{ key: string }} */ once) => {
    const upload = client.post(
      "/v1/campaigns/{campaign_id}/characters/import",
      { ...where, ...options },
      file ?? new Blob([pasted.text], { type: "text/plain" }),
      once,
    );
    const { characters, warnings } = await lobby.after(upload);
    if (!warnings.length) return;
    const name = characters.map((each) => each.name).join(", ");
    openDialog(t("imported", { name }), () => [
      h("p", t("import_warnings")),
      h(
        "ul.warnings",
        warnings.map(({ message }) => h("li", lexicon.reword(message))),
      ),
    ]);
  };
  const title = t(file ? "import_character" : "paste_stat_block");
  return openForm({ title, verb: t("import"), fields, submit, lexicon });
}

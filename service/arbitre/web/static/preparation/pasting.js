/** @import { Schemas } from "arbitre-client/types" */
/** @import { Table } from "../table/table.js" */
import { newKey } from "arbitre-client";
import { t } from "../texts/index.js";
import { openForm } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { openDialog } from "../ui/shell.js";
import { labelled, textArea } from "../ui/widgets.js";
import { addFoe, figures } from "./foes.js";

/**
 * Read stat blocks. The text stays to be corrected until someone has joined or been kept.
 * Resolves to whether anyone joined.
 * @param {Table} table
 */
export async function pasteFoes(table) {
  const { client, lexicon, me } = table;
  const pasted = { text: "" };
  let added = false;
  await openForm({
    title: t("paste_stat_block"),
    verb: t("read_foe"),
    lexicon,
    fields: () =>
      labelled(
        t("stat_blocks"),
        textArea(pasted, "text", { rows: 12, required: true, autofocus: true }),
      ),
    submit: async () => {
      const where = { campaign_id: me.campaign.id };
      const path = "/v1/campaigns/{campaign_id}/bestiary/preview";
      const { foes } = await client.post(path, where, pasted);
      const cards = foes.map((foe) => new Card(table, foe));
      await review(cards);
      added = cards.some((card) => card.added);
      return added || cards.some((card) => card.kept);
    },
  });
  return added;
}

/** @param {Card[]} cards */
function review(cards) {
  return openDialog(t("understood_foes"), (close) => {
    const used = cards.some(({ added, kept }) => added || kept);
    const closeIfDone = () => cards.every(({ added }) => added) && close();
    return h(
      "div.stack",
      cards.map((card) => card.draw(closeIfDone)),
      h("div.dialog-foot", h("button", { onclick: close }, t(used ? "done" : "back_to_text"))),
    );
  });
}

/** One foe as it was read, and what has been done with it. */
class Card {
  added = false;
  kept = false;
  #once = { key: newKey() };

  /**
   * @param {Table} table
   * @param {Schemas["PastedFoe"]} foe
   */
  constructor(table, foe) {
    this.table = table;
    this.foe = foe;
  }

  /** @param {() => unknown} joined */
  draw(joined) {
    const { name, glimpse, warnings, notes } = this.foe;
    const add = async () => (await this.#add()) && joined();
    return h(
      "section.pasted-foe",
      { "aria-label": name },
      h("h3.name", name),
      figures(glimpse),
      warnings.length
        ? [
            h("p.eyebrow", t("not_understood")),
            h(
              "ul.warnings",
              warnings.map(({ message }) => h("li", this.table.lexicon.reword(message))),
            ),
          ]
        : h("p.hint", t("all_understood")),
      notes && h("p.hint", t("notes_if_kept")),
      h(
        "div.buttons",
        h(
          this.added ? "button" : "button.primary",
          { onclick: add },
          t(this.added ? "add_more_foes" : "add_foe"),
        ),
        h(
          "button",
          { disabled: this.kept, onclick: () => this.#keep() },
          t(this.kept ? "foe_kept" : "keep_foe"),
        ),
      ),
    );
  }

  async #add() {
    const added = Boolean(await addFoe(this.table, this.foe));
    this.added ||= added;
    return added;
  }

  async #keep() {
    const { client, me } = this.table;
    const { name, sheet, notes } = this.foe;
    const where = { campaign_id: me.campaign.id };
    const npc = { name, sheet, notes, kind: /** @type {const} */ ("npc") };
    await client.post("/v1/campaigns/{campaign_id}/characters", where, npc, this.#once);
    this.kept = true;
  }
}

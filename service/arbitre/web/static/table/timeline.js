/** @import { Table } from "./table.js" */
import { t } from "../texts/index.js";
import { h } from "../ui/dom.js";

/** A slider through an encounter's versions, and the way back from one. */
export class Timeline {
  /** @type {number | null} Where the slider is, which the view catches up with. */
  #wanted = null;
  #reading = false;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  slider() {
    const head = this.table.live?.version ?? 0;
    const at = this.#reading ? (this.#wanted ?? head) : this.table.view.version;
    const oninput = (/** @type {HTMLInputElement} */ input) =>
      this.#travel(input.valueAsNumber < head ? input.valueAsNumber : null);
    const props = { type: "range", min: 0, max: head, value: String(at), oninput };
    return h(
      "label.timeline",
      h("span.hint", t("timeline")),
      h("input", { disabled: !head }, props),
    );
  }

  banner() {
    const { past, live } = this.table;
    if (!past || !live) return null;
    const restore = async () => {
      if (await this.table.send({ command: { type: "undo", to: past.version } }))
        await this.#travel(null);
    };
    return h(
      "div.banner",
      h("p", t("looking_back", { version: past.version, head: live.version })),
      live.phase !== "closed" && h("button", { onclick: restore }, t("restore")),
      h("button.primary", { onclick: () => this.#travel(null) }, t("back_to_now")),
    );
  }

  /**
   * One version is read at a time, however fast the slider moves.
   * @param {number | null} version
   */
  async #travel(version) {
    const { table } = this;
    this.#wanted = version;
    if (this.#reading) return;
    this.#reading = true;
    try {
      while (this.#wanted !== (table.past?.version ?? null)) {
        const query = { encounter_id: table.view.id, at: this.#wanted };
        table.past =
          query.at === null ? null : await table.client.get("/v1/encounters/{encounter_id}", query);
      }
    } finally {
      this.#reading = false;
    }
  }
}

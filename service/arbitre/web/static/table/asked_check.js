/** @import { Command, Prompt } from "arbitre-client/types" */
/** @import { Props } from "../ui/dom.js" */
/** @import { Table } from "./table.js" */
import { resolve } from "../forms/schema.js";
import { t } from "../texts/index.js";
import { openForm } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { checkbox, fold } from "../ui/widgets.js";
import { prospect } from "./composer.js";
import { chanceOf } from "./pickers.js";

/** A check that the GM has asked for, with what its roller adds to the terms. */
export class AskedCheck {
  /** @type {Props} Fields of the game's check. */
  #added;
  /** @type {Props} The ids for its `use`. */
  #used = {};

  /**
   * @param {Table} table
   * @param {Prompt} prompt
   */
  constructor(table, prompt) {
    this.table = table;
    this.prompt = prompt;
    const form = table.commandForm();
    this.terms = resolve(table.lexicon.commandSchema("answer").properties.check, form.document);
    this.#added = form.blank(this.terms);
    this.schema = table.lexicon.commandSchema(this.#added.type);
  }

  get command() {
    return this.#commandWith(this.#added);
  }

  get odds() {
    return this.table.odds(this.command);
  }

  /** The dice and what they must reach, if this seat may know, or what the rules object. */
  forecast(added = this.#added) {
    const command = this.#commandWith(added);
    const [answer, objection] = [this.table.odds(command), this.table.objection(command)];
    if (answer === null) return objection && h("p.forecast.objection", objection);
    const chance = chanceOf(answer);
    // While the odds are awaited, their line keeps the buttons from moving.
    const said = answer && [prospect(this.table.lexicon, answer), chance && [" · ", chance]];
    return h("p.forecast", said);
  }

  /** What the roller could put into any check of their own, and so into this one. */
  tickBoxes() {
    const fields = this.#ownFields;
    const flags = (fields ?? []).filter(
      ({ name, kind }) => kind === "boolean" && !this.schema.properties[name]["x-gm-only"],
    );
    const use = fields?.find(({ name }) => name === "use");
    return [
      flags.map(({ name, label }) => checkbox(this.#added, name, label)),
      use?.choices.map(({ id, label }) => checkbox(this.#used, id, label)),
    ];
  }

  /**
   * Ask for all else that can be added, and roll.
   * @param {(reply: Props) => Promise<boolean>} answer
   */
  adjust(answer) {
    const { table, schema } = this;
    const form = table.commandForm();
    const added = structuredClone(this.#added);
    const names = Object.keys(this.terms.properties);
    const offered = this.#ownFields?.map(({ name }) => name) ?? names;
    const isEffort = (/** @type {string} */ name) =>
      offered.includes(name) &&
      ["integer", "boolean"].includes(resolve(schema.properties[name], form.document).type);
    const inputs = (/** @type {string[]} */ some) =>
      h(
        "div.fields",
        some.map((name) => form.property(added, schema, name, "", false)),
      );
    return openForm({
      title: t("adjust"),
      verb: table.lexicon.label("choice", "check.roll"),
      fields: () => [
        h("p.hint", t("adjust_hint")),
        inputs(names.filter(isEffort)),
        fold(t("options"), inputs(names.filter((name) => !isEffort(name)))),
        this.forecast(added),
      ],
      submit: () => answer(this.#commandWith(added)),
    });
  }

  /** Those of the roller's plainest check, if they could make one of their own now. */
  get #ownFields() {
    const search = { actor: this.prompt.combatant, type: this.#added.type };
    return this.table.listings.whole(search).at(0)?.fields;
  }

  /**
   * @param {Props} added
   * @returns {Command}
   */
  #commandWith(added) {
    const use = [...Object.keys(this.#used).filter((id) => this.#used[id]), ...(added.use ?? [])];
    // A box that was ticked and then unticked adds nothing, even where the GM has set it.
    const given = Object.entries({ ...added, use: use.length > 0 && use }).filter(
      ([, value]) => value !== false,
    );
    const reply = { prompt: this.prompt.id, choice: "roll", check: Object.fromEntries(given) };
    return { type: "answer", ...reply };
  }
}

/** @import { Slot } from "../forms/fields.js" */
/** @import { Named, Range } from "../forms/picking.js" */
/** @import { Schema } from "../forms/schema.js" */
/** @import { Seated } from "../lexicon.js" */
/** @import { Child, Props } from "../ui/dom.js" */
import { same } from "../forms/conflicts.js";
import { LAST } from "../forms/fields.js";
import { ownName, pickButton, PickingForm, singular } from "../forms/picking.js";
import { resolve } from "../forms/schema.js";
import { t } from "../texts/index.js";
import { h } from "../ui/dom.js";
import { adder, remover } from "../ui/widgets.js";
import { Latest } from "./latest.js";
import { Library } from "./library.js";
import { Party } from "./party.js";

// A sheet with more single values than this keeps the optional ones in a section of their own.
const MANY = 8;

/** A whole sheet, in sections that fold. What the game or its library knows is picked by name. */
export class SheetForm extends PickingForm {
  #library;
  #party;
  /** @type {Set<string>} The sections that were added here, which start open. */
  #added = new Set();
  /** @type {{ sheet: Props, before: Props } | undefined} */
  #drawn;

  /** @param {Seated} seated */
  constructor(seated) {
    super(seated.lexicon, seated.lexicon.game.schemas.sheet);
    this.#library = new Latest(() => Library.read(seated));
    this.#party = new Party(seated);
  }

  get library() {
    return /** @type {Library} */ (this.#library.answer);
  }

  /** An empty sheet. Of parts that exclude each other, it has the first. */
  blankSheet() {
    const sheet = this.blank();
    for (const [name] of this.document["x-one-of"] ?? []) {
      sheet[name] = this.blank(this.document.properties[name]);
    }
    return sheet;
  }

  /**
   * @param {Props} sheet
   * @returns {Child}
   */
  draw(sheet) {
    if (!this.#library.read()) return this.#library.trouble(this.lexicon);
    if (this.#drawn?.sheet === sheet) return this.#sections(sheet);
    this.#added.clear();
    const sections = this.#sections(sheet);
    this.#drawn = { sheet, before: structuredClone(sheet) };
    return sections;
  }

  /** @param {Props} sheet */
  #sections(sheet) {
    const { properties, required = [], "x-one-of": rivals = [] } = this.document;
    const shapeOf = (/** @type {string} */ name) => resolve(properties[name], this.document);
    const isRequired = (/** @type {string} */ name) =>
      required.includes(name) || Boolean(sheet[shapeOf(name)["x-required-with"]]);
    const isNeeded = (/** @type {string} */ name) =>
      isRequired(name) || shapeOf(name)["x-filled"] || rivals.flat().includes(name);
    const names = Object.keys(properties).sort(
      (one, other) => LAST.indexOf(one) - LAST.indexOf(other),
    );
    // A part that was only there for being required goes when it no longer is.
    for (const name of names.filter((each) => shapeOf(each)["x-required-with"])) {
      if (!isRequired(name) && same(sheet[name], this.blank(shapeOf(name)))) delete sheet[name];
    }
    const ofType = (/** @type {string} */ type) =>
      names.filter((name) => shapeOf(name).type === type);
    const [lists, objects] = [ofType("array"), ofType("object")];
    const single = names.filter((name) => !lists.includes(name) && !objects.includes(name));
    const lesser = single.length > MANY ? single.filter((name) => !isNeeded(name)) : [];
    const isOusted = (/** @type {string} */ name) =>
      !sheet[name] &&
      rivals.some(
        (/** @type {string[]} */ group) =>
          group.includes(name) && group.some((each) => sheet[each]),
      );
    const main = [
      ...objects.filter((name) => isNeeded(name) && !isOusted(name)),
      ...single.filter((name) => !lesser.includes(name)),
    ];
    const parts = [...lists, ...objects.filter((name) => !isNeeded(name))];
    const isEmpty = (/** @type {string} */ name) => !sheet[name] || sheet[name].length === 0;
    const inputs = (/** @type {string[]} */ some) =>
      h(
        "div.fields",
        some.map((name) => this.property(sheet, this.document, name, "", isRequired(name))),
      );
    return h(
      "div.sections",
      section(t("main_scores"), "", inputs(main), true),
      lesser.length > 0 && section(t("other_scores"), "", inputs(lesser)),
      parts.map((name) => !isEmpty(name) && this.#part(sheet, name)),
      h(
        "div.chips.spare",
        parts.filter(isEmpty).map((name) => {
          this.#added.add(name);
          return this.property(sheet, this.document, name);
        }),
      ),
    );
  }

  /**
   * Whether a sheet has been changed since it was first drawn, with the defaults filled in.
   * @param {Props} sheet
   */
  changed(sheet) {
    return this.#drawn?.sheet === sheet && !same(sheet, this.#drawn.before);
  }

  /**
   * @param {Props} sheet
   * @param {string} name
   */
  #part(sheet, name) {
    const schema = resolve(this.document.properties[name], this.document);
    const range = this.#itemRange(schema.items ?? schema, singular(this.lexicon, name));
    const summary = [sheet[name]].flat().flatMap((item) => this.#title(item, range) ?? []);
    const content = this.property(sheet, this.document, name);
    const title = this.lexicon.label("field", name);
    return section(title, summary.join(", "), content, this.#added.has(name));
  }

  /**
   * @param {Schema} shape
   * @param {string} family
   * @returns {Range}
   */
  range(shape, family) {
    const entries = this.library.choices([family]);
    return entries.length ? { choices: entries, open: false } : super.range(shape, family);
  }

  /**
   * What the items of a list can be.
   * @param {Schema} schema An item's.
   * @param {string} family
   * @returns {Range}
   */
  #itemRange(schema, family) {
    const { properties, "x-naming": naming } = resolve(schema, this.document);
    if (naming) return { choices: this.library.choices(this.library.kindsOf(schema)), open: false };
    if (!properties?.id) return { choices: [], open: true };
    return this.range(resolve(properties.id, this.document), family);
  }

  /**
   * @param {Props} item
   * @param {Range} range
   */
  #title(item, range) {
    return ownName(item) ?? (item.id ? this.nameOf(range, item.id) : undefined);
  }

  /**
   * @param {Schema} shape
   * @param {string} name
   * @param {string[]} names
   */
  isUsual(shape, name, names) {
    if (!shape["x-naming"]) return super.isUsual(shape, name, names);
    return name === "rank" || names.length === 1;
  }

  /**
   * @param {Schema} schema
   * @param {Slot} slot
   */
  input(schema, slot) {
    if (schema["x-pc"]) return this.#party.input(slot);
    // A lone number has no label in sight, so an empty one says what it is.
    const isRank = slot.name === "rank" && !slot.required;
    return super.input(isRank ? { default: slot.label, ...schema } : schema, slot);
  }

  /**
   * Things that have a name in the game are added from a list, and show under it.
   * @param {Schema} shape
   * @param {Slot} slot
   * @returns {Child}
   */
  list(shape, slot) {
    const { holder, name, label } = slot;
    const family = singular(this.lexicon, slot.family);
    const range = this.#itemRange(shape.items ?? {}, family);
    if (!range.choices.length) return super.list(shape, slot);
    const item = resolve(shape.items, this.document);
    /** @type {Props[]} */
    const items = holder[name] ?? [];
    const add = async () => {
      const taken = items.filter(({ choice }) => !choice).map(({ id }) => id);
      const id = await this.pick(label, range, taken);
      const added = id && (await this.#newItem(item, range, id));
      if (added) holder[name] = [...items, added];
    };
    if (!items.length) return adder(label, add);
    const rows = items.map((value, index) => {
      const title = this.#title(value, range) ?? "";
      const entry = range.choices.find(({ id }) => id === value.id);
      const skipped = ["id", "label", "choice"];
      const { inputs, parts, toggle, spare } = this.sparse(value, item, family, items, skipped);
      return h(
        "div.named-row",
        { key: value.id, role: "group", "aria-label": title },
        h("b", { title: entry?.description }, title),
        h("div.fields", value.choice && this.#choiceInput(value, entry), inputs, parts),
        h(
          "div.row-tools",
          toggle,
          remover(title, () => (holder[name] = items.toSpliced(index, 1))),
        ),
        spare,
      );
    });
    return h(
      "div.named-rows",
      { role: "group", "aria-label": label },
      rows,
      items.length < (shape.maxItems ?? Infinity) && adder(t("add"), add),
    );
  }

  /**
   * Resolves to nothing if its entry needs a choice, and none is made.
   * @param {Schema} shape
   * @param {Range} range
   * @param {string} id
   */
  async #newItem(shape, { choices }, id) {
    const item = { ...this.blank(shape), id, ...shape.properties.id["x-presets"]?.[id] };
    const known = choices.find((each) => each.id === id);
    for (const name of shape.required) {
      const { type, minimum = 1 } = resolve(shape.properties[name], this.document);
      if (type === "integer" && known) item[name] ??= Math.max(1, minimum);
    }
    if (!known) this.unfold(item);
    if (!known || !shape["x-naming"]?.includes("choice")) return item;
    return (await this.#choose(item, known)) ? item : undefined;
  }

  /**
   * Resolves to whether the item has the choice that its entry asks for, if it asks for one.
   * @param {Props} item
   * @param {Named} [entry]
   */
  async #choose(item, entry) {
    const { choices: words = [] } = item.label
      ? item
      : await this.library.rulesOf(/** @type {any} */ (entry));
    if (!words.length) return true;
    const choices = words.flatMap((/** @type {string} */ word) => {
      const [family, id] = word.split(".");
      return id === "*" ? this.known(family) : { id: word, label: this.#choiceName(word) };
    });
    const open = words.some((/** @type {string} */ word) => word.endsWith("*"));
    item.choice =
      (await this.pick(ownName(item) ?? entry?.label ?? "", { choices, open })) ?? item.choice;
    return Boolean(item.choice);
  }

  /**
   * @param {Props} item
   * @param {Named} [entry]
   */
  #choiceInput(item, entry) {
    const label = this.lexicon.label("field", "choice");
    return pickButton(label, this.#choiceName(item.choice), () => this.#choose(item, entry));
  }

  /** @param {string} word */
  #choiceName(word) {
    const [id, family = ""] = word.split(".").reverse();
    return this.lexicon.find(family, id) ?? this.lexicon.bare(id);
  }
}

/**
 * @param {string} title
 * @param {string} summary What it holds, for while it is folded.
 * @param {Child} content
 */
function section(title, summary, content, open = false) {
  const mounted = (/** @type {HTMLDetailsElement} */ details) => (details.open = open);
  return h(
    "details.fold.section",
    { key: title, mounted },
    h("summary", h("span.name", title), h("span.hint", summary)),
    content,
  );
}

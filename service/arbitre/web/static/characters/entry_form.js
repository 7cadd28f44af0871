/** @import { Slot } from "../forms/fields.js" */
/** @import { Named, Range } from "../forms/picking.js" */
/** @import { Schema } from "../forms/schema.js" */
/** @import { Seated } from "../lexicon.js" */
/** @import { Child, Props } from "../ui/dom.js" */
/** @import { Library } from "./library.js" */
import { identify } from "../forms/ids.js";
import { PickingForm } from "../forms/picking.js";
import { inWords, resolve } from "../forms/schema.js";
import { Lexicon } from "../lexicon.js";
import { alphabetical, language, t } from "../texts/index.js";
import { h } from "../ui/dom.js";
import { adder, labelled, part, remover, select, textInput } from "../ui/widgets.js";
import { SheetForm } from "./sheet_form.js";
import { valueInput } from "./values.js";

const COMPARISON = /^([^|]+?)(<=|>=|<|>|=)([^|]+)$/;
const SIGNS = Object.entries({ ">=": "≥", ">": ">", "=": "=", "<": "<", "<=": "≤" }).map(
  ([id, label]) => ({ id, label }),
);
// Of the fields that abilities have in every game: those that show even when empty, those that
// are offered at once, and those that go first and last.
const USUAL = ["flat", "label"];
const RULES = ["modifiers", "options", "activate", "triggers"];
const HANDY = [
  ...RULES,
  ...["rolled", "kept", "free_raises", "when"],
  ...["action", "does", "lasts", "pays", "damage", "heal", "condition"],
];
const FIRST = ["label", "on", "at", "of", "action", ...RULES];
const LAST = ["when", "unless", "choices", "secret", "note", "coverage", "page"];

/** A library entry's rules, in the words of its game. */
export class EntryForm extends PickingForm {
  #library;
  #sheet;
  /** @type {Map<string, Range>} */
  #ranges = new Map();
  /** @type {Named[]} The numbers that the entry's own raises give. */
  #raises = [];

  /**
   * @param {Seated} seated
   * @param {Library} library
   */
  constructor(seated, library) {
    super(forEntries(seated.lexicon), library.schema);
    this.#library = library;
    this.#sheet = new SheetForm(seated);
  }

  /**
   * All but its name and its kind.
   * @param {Props} entry
   */
  draw(entry) {
    const shape = resolve(this.document.properties[entry.kind], this.document);
    this.handy = [
      ...HANDY,
      ...Object.keys(shape.properties).filter((name) => !LAST.includes(name)),
    ];
    const raises = Object.values(entry).flatMap((each) => each?.raises ?? []);
    this.#raises = raises.map(({ id, label }) => ({
      id: `raises.${id}`,
      label: t("raises_for", { name: inWords(label) ?? this.lexicon.label("raises", id) }),
    }));
    const { inputs, parts, toggle, spare } = this.sparse(entry, shape, "", [], ["label"]);
    return h(
      "div.sparse",
      h("div.fields", inputs, parts),
      h("div.row", spare || h("span"), toggle),
    );
  }

  /**
   * What a sheet says of an entry, such as its rank, is no part of it.
   * @param {Props} value
   * @param {Schema} shape
   * @param {string} family
   * @param {Props[]} siblings
   */
  asked(value, { "x-naming": naming, ...shape }, family, siblings) {
    if (naming && siblings.length) {
      const taken = [
        ...siblings.filter((each) => each !== value),
        ...this.#library.entries.values(),
      ];
      identify(
        value,
        inWords(value.label),
        taken.map(({ id }) => id),
      );
    }
    const isRule = (/** @type {string} */ name) =>
      name !== "kind" && (!naming?.includes(name) || shape.properties[name]["x-names"]);
    const place = (/** @type {string} */ name) =>
      FIRST.includes(name) ? FIRST.indexOf(name) - FIRST.length : LAST.indexOf(name) + 1;
    const names = naming
      ? Object.keys(shape.properties)
      : super.asked(value, shape, family, siblings);
    return names.filter(isRule).sort((one, other) => place(one) - place(other));
  }

  /**
   * @param {Schema} shape
   * @param {string} name
   * @param {string[]} names
   */
  isUsual(shape, name, names) {
    const isAmount = name !== "flat" || !("trait" in shape.properties);
    return (USUAL.includes(name) && isAmount) || super.isUsual(shape, name, names);
  }

  /**
   * @param {Schema} shape
   * @param {string} family
   * @returns {Range}
   */
  range(shape, family) {
    if (shape.enum) return super.range(shape, family);
    /** @type {string[]} */
    const families = shape["x-names"] ?? [family];
    const key = families.join();
    const known = this.#ranges.get(key);
    if (known) return known;
    const choices = families.flatMap((each) => {
      const sources = [this.#library.words(each), this.#library.choices([each]), this.known(each)];
      const found = sources.find(({ length }) => length) ?? [];
      return alphabetical(found).map((word) => ({
        ...word,
        group: this.lexicon.find("word_role", each),
      }));
    });
    const range = { choices, open: false };
    this.#ranges.set(key, range);
    return range;
  }

  /**
   * @param {Range} range
   * @param {string} word
   * @returns {string}
   */
  nameOf(range, word) {
    const names = word.split("|").map((each) => {
      const id = each.trim();
      const known = range.choices.some((choice) => choice.id === id);
      if (known || !/\W/.test(id)) return super.nameOf(range, id);
      if (id.startsWith("target."))
        return t("of_target", { name: this.nameOf(range, id.slice(7)) });
      return this.lexicon.label("", id.replace(".*", "").replaceAll(".", " "));
    });
    return new Intl.ListFormat(language(), { type: "disjunction" }).format(names);
  }

  /**
   * @param {Schema} schema
   * @param {Slot} slot
   * @returns {Child}
   */
  input(schema, slot) {
    const { holder, name, label, required } = slot;
    const shape = resolve(schema, this.document);
    const types = (schema.anyOf ?? []).map((/** @type {Schema} */ { type }) => type);
    if (types.includes("integer") && types.includes("string")) {
      return this.#value(slot, { required, placeholder: shape.default });
    }
    if (name === "sheet")
      return part(name, label, this.#sheet.draw((holder.sheet ??= this.#sheet.blankSheet())));
    if (shape.properties?.en) return wordsInput(slot);
    if (shape.additionalProperties && shape["x-names"]) return this.#prices(shape, slot);
    if (shape["x-names"]?.includes("fact")) return this.#facts(shape, slot);
    return super.input(schema, slot);
  }

  /**
   * @param {Pick<Slot, "holder" | "name" | "label">} slot
   * @param {Props} [props]
   */
  #value(slot, props) {
    const range = { choices: [...this.#raises, ...this.range({}, "number").choices], open: false };
    const pick = () => this.pick(t("add_number"), range);
    return valueInput(slot, pick, (word) => this.nameOf(range, word), props);
  }

  /**
   * @param {Schema} shape
   * @param {Slot} slot
   */
  #prices(shape, { holder, name, label }) {
    const range = this.range(shape, "");
    const words = Object.keys(holder[name] ?? {});
    const add = async () => {
      const word = await this.pick(label, range, words);
      if (word) holder[name] = { ...holder[name], [word]: 1 };
    };
    if (!words.length) return adder(label, add);
    const rows = words.map((word) => {
      const slot = { holder: holder[name], name: word, label: this.nameOf(range, word) };
      const remove = remover(slot.label, () => delete holder[name][word]);
      return h("div.row", { key: word }, this.#value(slot, { required: true }), remove);
    });
    return part(name, label, [rows, adder(t("add"), add)]);
  }

  /**
   * A fact is one of the game's words, or a comparison of two values.
   * @param {Schema} shape
   * @param {Slot} slot
   */
  #facts(shape, { holder, name, label }) {
    const range = this.range(shape, "");
    /** @type {string[]} */
    const facts = holder[name] ?? [];
    const compare = { id: "0 >= 1", label: t("compare_numbers") };
    const add = async () => {
      const word = await this.pick(
        label,
        { ...range, choices: [compare, ...range.choices] },
        facts,
      );
      if (word) holder[name] = [...facts, word];
    };
    if (!facts.length) return adder(label, add);
    const rows = facts.map((fact, index) => {
      const isComparison = COMPARISON.test(fact);
      const title = isComparison ? t("comparison") : this.nameOf(range, fact);
      return h(
        "div.row.fact",
        isComparison ? this.#comparison(facts, index) : h("p", title),
        remover(title, () => (holder[name] = facts.toSpliced(index, 1))),
      );
    });
    return part(name, label, [rows, adder(t("add"), add)]);
  }

  /**
   * @param {string[]} facts
   * @param {number} index
   */
  #comparison(facts, index) {
    const [, left, sign, right] = COMPARISON.exec(facts[index]) ?? [];
    const holder = new Proxy(
      { left: left.trim(), sign, right: right.trim() },
      {
        set(parts, key, value) {
          Reflect.set(parts, key, value ?? 0);
          facts[index] = `${parts.left} ${parts.sign} ${parts.right}`;
          return true;
        },
      },
    );
    return h(
      "div.fields",
      this.#value({ holder, name: "left", label: t("compared") }),
      labelled(t("compared_is"), select(holder, "sign", SIGNS)),
      this.#value({ holder, name: "right", label: t("compared_with") }),
    );
  }
}

/**
 * A text that an entry has in each language. It is typed in the reader's, and the other is kept.
 * @param {Pick<Slot, "holder" | "name" | "label" | "required">} slot
 */
export function wordsInput({ holder, name, label, required }) {
  const oninput = (/** @type {HTMLInputElement} */ { value }) => {
    holder[name] = value.trim() ? { ...holder[name], [language()]: value } : undefined;
  };
  const value = inWords(holder[name]) ?? "";
  return labelled(label, textInput({}, name, { value, required, oninput }));
}

/**
 * An entry's fields have labels of their own, where a sheet's or a command's would mislead.
 * @param {Lexicon} lexicon
 */
function forEntries(lexicon) {
  const own = lexicon.family("entry_field").map(({ id, label }) => [`field.${id}`, label]);
  return new Lexicon({
    ...lexicon.game,
    labels: { ...lexicon.game.labels, ...Object.fromEntries(own) },
  });
}

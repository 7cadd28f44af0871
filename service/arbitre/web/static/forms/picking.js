/** @import { Lexicon } from "../lexicon.js" */
/** @import { Child, Props } from "../ui/dom.js" */
/** @import { Findable } from "../ui/search.js" */
/** @import { Slot } from "./fields.js" */
/** @import { Schema } from "./schema.js" */
import { alphabetical, t } from "../texts/index.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { pickFrom } from "../ui/search.js";
import { adder, group, iconButton, remover } from "../ui/widgets.js";
import { SchemaForm } from "./fields.js";
import { inWords, resolve } from "./schema.js";

/**
 * @typedef {Findable & { id: string }} Named
 * @typedef {{ choices: Named[], open: boolean }} Range What a field can name. An `open` one takes
 *   any other name too.
 */

// With more properties than this, an object shows only those that it uses.
const FEW = 3;

/** A form for long records: things are picked by name, and what is not in use stays out of sight. */
export class PickingForm extends SchemaForm {
  /** @type {WeakMap<Props, Set<string>>} The optional properties that each object shows. */
  #shown = new WeakMap();
  /** @type {WeakSet<Props>} The objects that offer the rest. */
  #unfolded = new WeakSet();
  /** @type {string[]} The properties that are offered before the rest are asked for. */
  handy = [];

  /**
   * @param {Schema} shape
   * @param {string} family
   * @returns {Range}
   */
  range(shape, family) {
    const named = (/** @type {string} */ id) => ({ id, label: this.lexicon.label(family, id) });
    if (shape.enum) return { choices: alphabetical(shape.enum.map(named)), open: false };
    return { choices: alphabetical(this.known(family)), open: family !== "on" };
  }

  /**
   * @param {Range} range
   * @param {string} id
   */
  nameOf({ choices }, id) {
    const find = (/** @type {string} */ wanted) => choices.find((each) => each.id === wanted);
    const [head, ...rest] = id.split("_");
    const broad = rest.length > 0 && find(head);
    if (find(id) || !broad) return find(id)?.label ?? this.lexicon.label("", id);
    return t("colon", { label: broad.label, value: this.lexicon.bare(rest.join("_")) });
  }

  /**
   * Resolves to an id, or to undefined.
   * @param {string} title
   * @param {Range} range
   * @param {unknown[]} [taken]
   */
  async pick(title, { choices, open }, taken = []) {
    // Two words that read alike mean the same, so one is enough.
    const wording = (/** @type {Named} */ each) =>
      `${each.label} ${each.group} ${each.description}`;
    const distinct = new Map(choices.map((each) => [wording(each), each]));
    const left = [...distinct.values()].filter(({ id }) => !taken.includes(id));
    const own = open ? (/** @type {string} */ id) => ({ id, label: id }) : undefined;
    return (await pickFrom(title, left, own))?.id;
  }

  /**
   * Its buttons take no width from what is nested in it, of which a phone has little.
   * @param {Props} value
   * @param {Schema} shape
   * @param {string} family
   * @param {Props[]} siblings
   * @param {Child} remove
   */
  record(value, shape, family, siblings, remove) {
    const { inputs, parts, toggle, spare } = this.sparse(value, shape, family, siblings);
    const tools = h("div.row-tools", toggle, remove);
    if (!siblings.length) return h("div.sparse", tools, h("div.fields", inputs, parts), spare);
    const [first, ...rest] = inputs;
    const isBare = !first && !parts.length && spare;
    const head = h("div.row", isBare ? spare : h("div.fields", first), tools);
    return h("div.sparse.listed", head, h("div.fields", rest, parts), !isBare && spare);
  }

  /**
   * The properties in use, plain or with parts, a button that offers the rest, and that offer.
   * @param {Props} value
   * @param {Schema} shape
   * @param {string} family
   * @param {Props[]} siblings
   * @param {string[]} [skipped]
   */
  sparse(value, shape, family, siblings, skipped = []) {
    const names = this.asked(value, shape, family, siblings).filter(
      (name) => !skipped.includes(name) && !("const" in shape.properties[name]),
    );
    const shown = this.#shown.get(value) ?? new Set();
    this.#shown.set(value, shown);
    const shapeOf = (/** @type {string} */ name) => resolve(shape.properties[name], this.document);
    for (const name of names) {
      if (isUsed(value[name], shapeOf(name)) || this.isUsual(shape, name, names)) shown.add(name);
      else if (hasParts(shapeOf(name))) shown.delete(name);
    }
    const rivals = (shape["x-one-of"] ?? []).filter((/** @type {string[]} */ group) =>
      group.some((name) => isUsed(value[name], {})),
    );
    for (const name of rivals.flat()) if (!isUsed(value[name], {})) shown.delete(name);
    const rest = names.filter((name) => !shown.has(name) && !rivals.flat().includes(name));
    const isOpen = this.#unfolded.has(value);
    const onclick = () => this.#unfolded[isOpen ? "delete" : "add"](value);
    const toggle = { "aria-label": t("more_fields"), title: t("more_fields"), onclick };
    const offer = (/** @type {string} */ name) => {
      if (hasParts(shapeOf(name))) return this.property(value, shape, name, family);
      const label = this.lexicon.label("field", name);
      return adder(label, () => {
        shown.add(name);
        if (shapeOf(name).type === "boolean") value[name] = !shapeOf(name).default;
        return this.#picker(shapeOf(name), { holder: value, name, label, family: name })?.choose();
      });
    };
    const used = names.filter((name) => shown.has(name));
    const draw = (/** @type {string} */ name) =>
      h("div.slot", { key: name }, this.property(value, shape, name, family));
    const handy = rest.filter((name) => this.handy.includes(name));
    const offered = isOpen || !(used.length || skipped.length || handy.length) ? rest : handy;
    return {
      inputs: used.filter((name) => !hasParts(shapeOf(name))).map(draw),
      parts: used.filter((name) => hasParts(shapeOf(name))).map(draw),
      toggle:
        (isOpen || offered.length < rest.length) &&
        h("button.icon-button", { ...toggle, "aria-expanded": isOpen }, icon("settings")),
      spare: offered.length > 0 && h("div.chips.spare", offered.map(offer)),
    };
  }

  /**
   * Whether a property shows even while it is empty.
   * @param {Schema} shape
   * @param {string} name
   * @param {string[]} names All that could show.
   */
  isUsual(shape, name, names) {
    const shapeOf = (/** @type {string} */ each) => resolve(shape.properties[each], this.document);
    if (shapeOf(name)["x-filled"] || shape.required?.includes(name)) return true;
    const isNumber = (/** @type {string} */ each) =>
      ["integer", "number"].includes(shapeOf(each).type);
    return !hasParts(shapeOf(name)) && (names.length <= FEW || names.every(isNumber));
  }

  /** @param {Props} value It starts with its other properties on offer. */
  unfold(value) {
    this.#unfolded.add(value);
  }

  /**
   * @param {Schema} schema
   * @param {Slot} slot
   * @returns {Child}
   */
  input(schema, slot) {
    const picker = this.#picker(resolve(schema, this.document), slot);
    if (!picker) return super.input(schema, slot);
    const { holder, name, label, required } = slot;
    const clear = !required && holder[name] && remover(label, () => delete holder[name]);
    return pickButton(label, picker.chosen, picker.choose, clear);
  }

  /**
   * For a field that names something in a long list: what it names, and how to change that.
   * @param {Schema} shape
   * @param {Omit<Slot, "required">} slot
   */
  #picker(shape, { holder, name, label, family }) {
    if (shape.type !== "string" || shape.enum || "const" in shape) return undefined;
    const range = this.range(shape, family);
    if (!range.choices.length) return undefined;
    const choose = async () => {
      const id = await this.pick(label, range);
      if (id) Object.assign(holder, { [name]: id }, shape["x-presets"]?.[id]);
    };
    return { chosen: holder[name] ? this.nameOf(range, holder[name]) : undefined, choose };
  }

  /**
   * A list of names is a row of tags.
   * @param {Schema} shape
   * @param {Slot} slot
   * @returns {Child}
   */
  list(shape, slot) {
    const { holder, name, label, family } = slot;
    const item = { "x-names": shape["x-names"], ...resolve(shape.items ?? {}, this.document) };
    const range = this.range(item, singular(this.lexicon, family));
    if (/** @type {Schema} */ (item).type !== "string" || !range.choices.length)
      return super.list(shape, slot);
    /** @type {string[]} */
    const items = holder[name] ?? [];
    const add = async () => {
      const id = await this.pick(label, range);
      if (id) holder[name] = [...items, id];
    };
    if (!items.length) return adder(label, add);
    const tags = items.map((id, index) =>
      tag(this.nameOf(range, id), () => (holder[name] = items.toSpliced(index, 1))),
    );
    return group(label, "tags", [tags, iconButton("plus", t("add_to", { name: label }), add)]);
  }
}

/**
 * Looks like a `select`, and opens a list to search.
 * @param {string} label
 * @param {string | undefined} chosen
 * @param {() => unknown} onclick
 * @param {Child} [beside]
 */
export function pickButton(label, chosen, onclick, beside) {
  const name = t("colon", { label, value: chosen ?? t("pick_one") });
  return h(
    "div.field",
    h("span.label", { "aria-hidden": true }, label),
    h(
      "div.row",
      h(
        "button.pick",
        { "aria-label": name, "aria-haspopup": "dialog", onclick },
        chosen ?? h("span.hint", t("pick_one")),
      ),
      beside,
    ),
  );
}

/**
 * @param {string} name
 * @param {() => unknown} onclick It takes the tag away.
 */
export function tag(name, onclick) {
  return h(
    "button.tag",
    { "aria-label": t("remove_named", { name }), onclick },
    name,
    icon("close"),
  );
}

/**
 * The family of a list's items: `skill` for `skills`, `ability` for `abilities`.
 * @param {Lexicon} lexicon
 * @param {string} plural
 */
export function singular(lexicon, plural) {
  const guesses = [
    plural.replace(/s$/, ""),
    plural.replace(/ies$/, "y"),
    plural.replace(/es$/, "is"),
  ];
  return guesses.find((each) => lexicon.family(each).length) ?? guesses[0];
}

/**
 * What a thing in a list is called, if it says so itself.
 * @param {Props} item
 */
export function ownName(item) {
  return inWords(item.label ?? item.name);
}

/**
 * @param {unknown} value
 * @param {Schema} shape
 */
function isUsed(value, shape) {
  const isCollection = Array.isArray(value) || shape.additionalProperties;
  if (value == null || value === shape.default) return false;
  return !isCollection || Object.keys(value).length > 0;
}

/**
 * A text in several languages is typed as one.
 * @param {Schema} shape
 */
function hasParts({ type, properties }) {
  return type === "array" || (type === "object" && !properties?.en);
}

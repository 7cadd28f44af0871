/** @import { Choice } from "arbitre-client/types" */
/** @import { Lexicon } from "../lexicon.js" */
/** @import { Child, Props } from "../ui/dom.js" */
/** @import { Schema } from "./schema.js" */
import { t } from "../texts/index.js";
import { bind, suggestingInput, yesOrNo } from "../ui/choices.js";
import { h } from "../ui/dom.js";
import {
  adder,
  checkbox,
  labelled,
  numberInput,
  orNone,
  part,
  remover,
  select,
  textInput,
} from "../ui/widgets.js";
import { durationInput } from "./durations.js";
import { identify } from "./ids.js";
import { blank, inWords, resolve, stepOf } from "./schema.js";

// Every sheet has these, and few use them.
export const LAST = ["modifiers", "counters"];

/**
 * @typedef {object} Slot Where a value lives, and what it is called.
 * @property {Props} holder
 * @property {string} name
 * @property {string} label
 * @property {string} family The labels of its known values.
 * @property {boolean} required
 */

/** Inputs for any value that one JSON Schema document describes. They edit it in place. */
export class SchemaForm {
  /** @type {WeakSet<Props>} The items that were added to lists here. */
  #added = new WeakSet();

  /**
   * @param {Lexicon} lexicon
   * @param {Schema} document
   * @param {{ combatants?: Choice[], gm?: boolean }} [table]
   */
  constructor(lexicon, document, { combatants = [], gm = true } = {}) {
    this.lexicon = lexicon;
    this.document = document;
    this.combatants = combatants;
    this.gm = gm;
  }

  blank(schema = this.document) {
    return blank(schema, this.document);
  }

  /**
   * The properties of an object: the plain ones first, then those with parts.
   * @param {Props} value
   * @param {Schema} schema
   * @param {string} family What the object's own `id` is one of.
   * @param {Props[]} siblings The other items of its list.
   * @returns {Child}
   */
  fields(value, schema = this.document, family = "", siblings = []) {
    const shape = resolve(schema, this.document);
    const rank = (/** @type {string} */ name) => {
      const { type } = resolve(shape.properties[name], this.document);
      return LAST.includes(name) ? 4 : ["boolean", "object", "array"].indexOf(type) + 1;
    };
    const names = this.asked(value, shape, family, siblings);
    return h(
      "div.fields",
      names
        .sort((one, other) => rank(one) - rank(other))
        .map((name) => this.property(value, shape, name, family)),
    );
  }

  /**
   * The properties that a user fills in. An id is not one if there is a name to make it of, and a
   * library's entry shows only what names it, so that any rules of its own stay as they are.
   * @param {Props} value
   * @param {Schema} shape
   * @param {string} family
   * @param {Props[]} siblings
   * @returns {string[]}
   */
  asked(value, { properties, required, "x-naming": naming }, family, siblings) {
    const names = [...(naming ?? Object.keys(properties))];
    const title = ["label", "name"].find((name) => names.includes(name));
    if (!title || !names.includes("id") || this.known(family).length) return names;
    if (
      required?.includes("id") ||
      value.optional ||
      ("pays" in properties && this.#added.has(value))
    ) {
      const taken = [...siblings, ...this.lexicon.game.gauges].filter((each) => each !== value);
      identify(
        value,
        inWords(value[title]),
        taken.map(({ id }) => id),
      );
    }
    return names.filter((name) => name !== "id");
  }

  /**
   * @param {Props} holder
   * @param {Schema} shape The holder's.
   * @param {string} name
   */
  property(holder, shape, name, family = "", required = shape.required?.includes(name) ?? false) {
    const label = (/** @type {string} */ field) => this.lexicon.label("field", field);
    const slot = { holder, name, required, label: label(name), family: name };
    if (name === "id") {
      const isKnown = this.known(family).length > 0 && this.lexicon.find("field", family);
      Object.assign(slot, { family, label: isKnown ? label(family) : t("name") });
    }
    // The labels under `choice` are those of prompts.
    if (name === "choice" && shape["x-naming"]) slot.family = "";
    const input = this.input(shape.properties[name], slot);
    // A command that brings a new thing goes by that thing's id.
    if (shape.properties.id && holder[name]?.id) holder.id = holder[name].id;
    return input;
  }

  /**
   * The values of a family that the game has names for.
   * @param {string} family
   * @returns {Choice[]}
   */
  known(family) {
    const { purposes, stats } = this.lexicon.game;
    if (family === "on") return [{ id: "all", label: t("every_roll") }, ...purposes, ...stats];
    return this.lexicon.family(family);
  }

  /**
   * @param {Schema} schema
   * @param {Slot} slot
   * @returns {Child}
   */
  input(schema, slot) {
    const shape = resolve(schema, this.document);
    if ("const" in shape || (shape["x-gm-only"] && !this.gm)) return null;
    if (slot.name === "until" && shape.properties?.minutes)
      return durationInput(this.lexicon, slot.holder, slot.label, this.combatants);
    if (shape.type === "array") return this.list(shape, slot);
    if (shape.type === "object") return this.object(shape, slot);
    if (shape.type !== "boolean") return labelled(slot.label, this.#plain(shape, slot));
    const { holder, name, label, required } = slot;
    return typeof shape.default === "boolean"
      ? checkbox(holder, name, label, shape.default)
      : yesOrNo(bind(holder, name, label, required));
  }

  /**
   * @param {Schema} shape
   * @param {Slot} slot
   */
  #plain(shape, { holder, name, family, required }) {
    const label = (/** @type {unknown} */ id) =>
      this.lexicon.find(family, id) ??
      this.lexicon.choices(shape.enum)[shape.enum.indexOf(id)].label;
    const choices = shape["x-combatant"]
      ? this.combatants
      : shape.enum?.map((/** @type {unknown} */ id) => ({ id, label: label(id) }));
    if (choices) {
      const offered = "default" in shape ? choices : orNone(choices);
      const onchange = (/** @type {HTMLSelectElement} */ { selectedIndex }) =>
        (holder[name] = offered[selectedIndex].id);
      return select({ id: holder[name] ?? shape.default }, "id", offered, { required, onchange });
    }
    const common = { required, placeholder: shape.default };
    if (shape.type === "string")
      return this.#text(shape, holder, name, family, { ...common, maxlength: shape.maxLength });
    const step = stepOf(shape);
    return numberInput(holder, name, { ...common, min: shape.minimum, max: shape.maximum, step });
  }

  /**
   * A known value may fill in other fields, as a weapon does its damage.
   * @param {Schema} shape
   * @param {Props} holder
   * @param {string} name
   * @param {string} family
   * @param {Props} props
   */
  #text(shape, holder, name, family, props) {
    const known = this.known(family);
    if (!known.length) return textInput(holder, name, props);
    const set = (/** @type {string | undefined} */ id) =>
      Object.assign(holder, { [name]: id }, shape["x-presets"]?.[id ?? ""]);
    return suggestingInput({ value: holder[name], set }, known, props);
  }

  /**
   * @param {Schema} shape
   * @param {Slot} slot
   */
  object(shape, slot) {
    const { holder, name, label, family } = slot;
    const required = slot.required || shape["x-filled"];
    if (required) holder[name] ??= this.blank(shape);
    if (!holder[name]) return adder(label, () => (holder[name] = this.blank(shape)));
    const remove = !required && remover(label, () => delete holder[name]);
    const content = shape.properties
      ? this.record(holder[name], shape, family, [], remove)
      : h("div.row", this.#entries(holder[name], shape, label), remove);
    return part(name, label, content);
  }

  /**
   * An object's fields, with the button that removes it.
   * @param {Props} value
   * @param {Schema} shape
   * @param {string} family
   * @param {Props[]} siblings Those of its list, if it is in one.
   * @param {Child} remove
   * @returns {Child}
   */
  record(value, shape, family, siblings, remove) {
    return h("div.row", this.fields(value, shape, family, siblings), remove);
  }

  /**
   * @param {Props} entries
   * @param {Schema} shape
   * @param {string} label
   */
  #entries(entries, { additionalProperties: schema, propertyNames }, label) {
    const keys = propertyNames?.enum ? this.lexicon.choices(propertyNames.enum) : null;
    const unused = keys ? keys.find(({ id }) => !(id in entries))?.id : "";
    const rows = Object.keys(entries).map((name) => {
      const onchange = (/** @type {HTMLInputElement} */ input) => {
        const renamed = Object.entries(entries).map(([key, value]) => [
          key === name ? input.value : key,
          value,
        ]);
        for (const key of Object.keys(entries)) delete entries[key];
        Object.assign(entries, Object.fromEntries(renamed));
      };
      const value = {
        holder: entries,
        name,
        label: this.lexicon.label("field", "value"),
        family: "",
        required: true,
      };
      const mounted = (/** @type {HTMLInputElement} */ input) => (input.value = name);
      const open = keys?.filter(({ id }) => id === name || !(id in entries));
      const key = open
        ? select({ name }, "name", open, { onchange })
        : h("input", { required: true, mounted, onchange });
      const fields = h("div.fields", labelled(t("key"), key), this.input(schema, value));
      return h(
        "div.row",
        { key: name },
        fields,
        remover(label, () => delete entries[name]),
      );
    });
    return h(
      "div.stack",
      rows,
      unused !== undefined && adder(t("add"), () => (entries[unused] = this.blank(schema))),
    );
  }

  /**
   * @param {Schema} shape
   * @param {Slot} slot
   * @returns {Child}
   */
  list(shape, { holder, name, label, family }) {
    /** @type {any[]} */
    const items = holder[name] ?? [];
    const schema = shape.items ?? shape.prefixItems[0];
    const item = /** @type {Schema} */ ({
      ...resolve(schema, this.document),
      "x-combatant": shape["x-combatant"],
    });
    const singular = family.replace(/s$/, "");
    const add = () => {
      const added = this.blank(item);
      if (item.properties) this.#added.add(added);
      holder[name] = [...items, added];
    };
    if (!items.length) return adder(label, add);
    const rows = items.map((value, index) => {
      const slot = {
        holder: items,
        name: String(index),
        label: `${label} ${index + 1}`,
        family: singular,
        required: true,
      };
      const remove = remover(slot.label, () => (holder[name] = items.toSpliced(index, 1)));
      return item.properties
        ? this.record(value, item, singular, items, remove)
        : h("div.row", this.input(item, slot), remove);
    });
    return part(name, label, [
      rows,
      items.length < (shape.maxItems ?? Infinity) && adder(t("add"), add),
    ]);
  }
}

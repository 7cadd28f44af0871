/** @import { Child } from "./dom.js" */
import { t } from "../texts/index.js";
import { h } from "./dom.js";
import { ask } from "./shell.js";

const PAGE = 40;

/**
 * @typedef {object} Findable
 * @property {string} label
 * @property {string | null} [description] It is shown under the label, and searched too.
 * @property {string | null} [group] With several groups, chips narrow the list to one.
 * @property {Child} [aside] A few letters at the row's end, such as a price.
 * @property {string | null} [obstacle] Why it cannot be picked.
 */

/**
 * A long list to pick from by typing a few letters. Keep one for as long as it is on screen.
 * @template {Findable} T
 */
export class Search {
  text = "";
  /** @type {string | null} */
  group = null;
  #shown = PAGE;
  /** @type {Set<string>} As they first came, so that no chip moves when the list changes. */
  #groups = new Set();

  /**
   * @param {T[]} items
   * @param {(item: T) => unknown} pick
   * @param {{ label?: string, own?: (text: string) => T, focus?: boolean }} [options] `own` makes
   *   an item of a name that the list lacks.
   */
  draw(items, pick, { label = t("search"), own, focus } = {}) {
    const present = new Set(items.flatMap(({ group }) => group ?? []));
    for (const each of present) this.#groups.add(each);
    const groups = [...this.#groups].filter((each) => present.has(each));
    const group = groups.find((each) => each === this.group);
    const found = matching(group ? items.filter((item) => item.group === group) : items, this.text);
    const name = this.text.trim();
    const isNew = own && name && !items.some((item) => plain(item.label) === plain(name));
    const hidden = found.length - this.#shown;
    const oninput = (/** @type {HTMLInputElement} */ { value }) => {
      [this.text, this.#shown] = [value, PAGE];
    };
    const onkeydown = (/** @type {unknown} */ _, /** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      const first = found[0] ?? (isNew && own(name));
      return name && first && !first.obstacle && pick(first);
    };
    return h(
      "div.search",
      h("input", {
        type: "search",
        value: this.text,
        placeholder: label,
        "aria-label": label,
        autocomplete: "off",
        // On a phone, the keyboard would hide the list.
        autofocus: focus && matchMedia("(pointer: fine)").matches,
        oninput,
        onkeydown,
      }),
      groups.length > 1 &&
        h(
          "div.chips",
          [null, ...groups].map((each) => this.#chip(each, group)),
        ),
      h(
        "ul.findings",
        found.slice(0, this.#shown).map((item) => row(item, () => pick(item))),
        isNew && row({ label: t("search_own", { name }) }, () => pick(own(name))),
      ),
      !found.length && !isNew && h("p.empty", { role: "status" }, t("search_none")),
      hidden > 0 &&
        h(
          "button.quiet",
          { onclick: () => (this.#shown += PAGE) },
          t("search_more", { count: Math.min(hidden, PAGE) }),
        ),
    );
  }

  /**
   * @param {string | null} group
   * @param {string | null} current
   */
  #chip(group, current = null) {
    const onclick = () => ([this.group, this.#shown] = [group, PAGE]);
    const props = { "aria-pressed": group === current, onclick };
    return h("button.chip", props, group ?? t("search_all"));
  }
}

/**
 * Resolves to what was picked in a dialog, or to undefined if it was closed.
 * @template {Findable} T
 * @param {string} title
 * @param {T[]} items
 * @param {(text: string) => T} [own] Makes an item of a name that the list lacks.
 * @returns {Promise<T | undefined>}
 */
export function pickFrom(title, items, own) {
  /** @type {Search<T>} */
  const search = new Search();
  return ask(title, (pick) => search.draw(items, pick, { own, focus: true }));
}

/**
 * Text without its case and its accents.
 * @param {string} text
 */
export function plain(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();
}

/**
 * Those that have all the words. A match in the label comes first, and one at its start before that.
 * @template {Findable} T
 * @param {T[]} items
 * @param {string} text
 */
function matching(items, text) {
  const wanted = plain(text).trim();
  if (!wanted) return items;
  const hasAll = (/** @type {string} */ within) =>
    wanted.split(/\s+/).every((word) => within.includes(word));
  /** @type {T[][]} */
  const ranks = [[], [], [], []];
  for (const item of items) {
    const label = plain(item.label);
    const all = plain(`${label} ${item.group ?? ""} ${item.description ?? ""}`);
    const tests = [label === wanted, label.startsWith(wanted), hasAll(label), hasAll(all)];
    ranks[tests.indexOf(true)]?.push(item);
  }
  return ranks.flat();
}

/**
 * @param {Findable} item
 * @param {() => unknown} pick
 */
function row({ label, description, aside, obstacle }, pick) {
  return h(
    "li",
    h(
      "button.finding",
      { "aria-disabled": Boolean(obstacle), onclick: () => obstacle || pick() },
      h("b", label),
      aside != null && h("span.aside", aside),
      obstacle && h("span.hint.obstacle", obstacle),
      description && h("span.hint", description),
    ),
  );
}

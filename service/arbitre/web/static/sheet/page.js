/** @import { Schemas } from "arbitre-client/types" */
/** @import { Child } from "../ui/dom.js" */
import { gauge, health } from "../table/combatants.js";
import { conditionNames } from "../table/conditions.js";
import { t } from "../texts/index.js";
import { h } from "../ui/dom.js";
import { fold } from "../ui/widgets.js";

/**
 * @typedef {Schemas["SheetView"]} Sheet
 * @typedef {Schemas["SheetSection"]} Section
 * @typedef {Schemas["SheetLine"]} Line
 * @typedef {Schemas["SheetItem"]} Item
 * @typedef {Schemas["SheetTap"]} Tap
 *
 * @typedef {object} Roller What a tap does where the sheet is read.
 * @property {(tap: Tap) => string | null} refusal Why it cannot be done now.
 * @property {(tap: Tap, name: string, handicap: string | null) => unknown} roll
 */

// A longer description is cut to two lines until it is asked for.
const SHORT = 100;
// A sheet with more lines than this starts with a way to each section.
const MANY = 24;

/** A sheet as its game lays it out. It remembers what its reader has opened. */
export class SheetPage {
  /** @type {Set<string>} The lines whose description is shown whole. */
  #expanded = new Set();
  /** The line or the part that was tapped last. */
  #tapped = "";
  #roller;

  /** @param {Roller} roller */
  constructor(roller) {
    this.#roller = roller;
  }

  /**
   * @param {Sheet} sheet
   * @param {{ tools: Child, banner: Child }} around The banner stays in sight.
   */
  draw({ combatant, headline, sections, notes }, { tools, banner }) {
    const placed = sections.flatMap((section) => section.gauges);
    const gauges = combatant.gauges.filter(({ id, max }) => max > 0 && !placed.includes(id));
    const conditions = conditionNames(combatant.conditions);
    return h(
      "article.character-sheet",
      { "data-side": combatant.side, "data-status": combatant.status },
      h("div.sheet-pinned", banner, contents(sections)),
      headline.length > 0 && h("p", headline.join(" · ")),
      h("div.sheet-top", h("div.tags", health(combatant), conditions), h("div.buttons", tools)),
      gauges.length > 0 && h("div.gauges", gauges.map(gauge)),
      h(
        "div.sheet-columns",
        sections.map((section) => this.#section(section, combatant.gauges)),
        notes && h("section.sheet-notes", h("h3", t("sheet_notes")), h("p", notes)),
      ),
    );
  }

  /**
   * @param {Section} section
   * @param {Schemas["GaugeView"][]} all
   */
  #section({ title, style, hint, folded, lines, gauges }, all) {
    const own = all.filter(({ id }) => gauges.includes(id));
    const content = [
      hint && h("p.hint", hint),
      own.length > 0 && h("div.gauges", own.map(gauge)),
      h(
        `ul.sheet-${style}`,
        { style: { "--across": across(style, lines.length) } },
        lines.map((line, index) => this.#line(line, `${title} ${index}`)),
      ),
    ];
    const props = { key: title, "aria-label": title, "data-style": style, "data-folded": folded };
    return h(
      "section",
      props,
      { tabindex: -1 },
      folded ? fold(title, content) : [h("h3", title), content],
    );
  }

  /**
   * @param {Line} line
   * @param {string} key
   */
  #line(line, key) {
    const partKey = (/** @type {number} */ index) => `${key} ${index}`;
    const parts = line.parts.map((part, index) =>
      this.#item(part, partKey(index), `${line.label} (${part.label})`),
    );
    const tapped =
      key === this.#tapped ? line : line.parts.find((_, index) => partKey(index) === this.#tapped);
    const refusal = tapped?.tap && this.#roller.refusal(tapped.tap);
    return h(
      "li",
      { "aria-current": line.current || null, "data-parts": parts.length > 0 },
      this.#item(line, key, line.label),
      parts.length > 0 && h("div.sheet-parts", parts),
      refusal && h("p.sheet-refusal", { role: "alert" }, refusal),
      line.description && this.#description(line.description, key),
    );
  }

  /**
   * @param {Item} item
   * @param {string} key
   * @param {string} name
   */
  #item({ label, value, notes, roll, handicap, tap }, key, name) {
    const content = [
      h("span.sheet-label", label),
      value !== null && [" ", h("b.sheet-value", value)],
      notes.length > 0 && [" ", h("span.sheet-hints", notes.join(" · "))],
      roll && [" ", h("span.sheet-roll", h("b", roll), handicap && [" ", h("small", handicap)])],
    ];
    if (!tap) return h("div.sheet-item", content);
    const ready = !this.#roller.refusal(tap);
    const onclick = () => {
      this.#tapped = ready ? "" : key;
      return ready && this.#roller.roll(tap, name, handicap);
    };
    return h(
      "button.sheet-item",
      { "data-ready": ready, "data-rolls": Boolean(roll), onclick },
      content,
    );
  }

  /**
   * @param {string} text
   * @param {string} key
   */
  #description(text, key) {
    if (text.length <= SHORT) return h("p.sheet-text", text);
    const expanded = this.#expanded;
    const onclick = () => expanded.delete(key) || expanded.add(key);
    return h("button.sheet-text", { "aria-expanded": expanded.has(key), onclick }, h("span", text));
  }
}

/** @param {Section[]} sections */
function contents(sections) {
  const open = sections.filter(({ folded }) => !folded);
  const link = (/** @type {Section} */ section) => {
    const onclick = (/** @type {HTMLElement} */ button) => {
      const pinned = /** @type {HTMLElement} */ (button.closest(".sheet-pinned"));
      const target = pinned.parentElement?.querySelectorAll("section")[sections.indexOf(section)];
      target?.style.setProperty("scroll-margin-top", `${pinned.offsetHeight}px`);
      target?.scrollIntoView();
      target?.focus({ preventScroll: true });
    };
    return h("button.chip", { key: section.title, onclick }, section.title);
  };
  const long = open.flatMap(({ lines }) => lines).length > MANY;
  return long && h("nav", { "aria-label": t("sheet_contents") }, open.map(link));
}

/**
 * How many go in a row, so that none is left alone on the last.
 * @param {Section["style"]} style
 * @param {number} count
 */
function across(style, count) {
  if (count !== 4) return Math.min(count, 3);
  return style === "track" ? 2 : 4;
}

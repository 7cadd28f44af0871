/** @import { Child } from "../ui/dom.js" */
import { Problem } from "arbitre-client";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/**
 * A titled list, with its buttons under it.
 * @param {{ title: string, empty: string, rows: Child[], tools: Child, after?: Child }} shelf
 */
export function shelf({ title, empty, rows, tools, after }) {
  return h(
    "section.shelf",
    { key: title, "aria-label": title },
    h("div.section-head", h("h2", title)),
    rows.length ? h("ul.items", rows) : h("p.empty", empty),
    h("div.buttons", tools),
    after,
  );
}

/**
 * @param {{ key: string, name: Child, notes: Child[], before?: Child, tools?: Child }} item
 */
export function item({ key, name, notes, before, tools }) {
  const text = h(
    "div.item-text",
    h("span.name", name),
    h("span.hint", notes.filter(Boolean).join(" · ")),
  );
  return h("li.item", { key }, before, text, tools);
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function addButton(label, onclick, primary = false) {
  return h(primary ? "button.primary" : "button", { onclick }, icon("plus"), label);
}

/** @param {string} text */
export function connectedMark(text) {
  return h("span.connected", text);
}

/**
 * Wait for a deletion that takes this device's link with it. If its reply was lost, the retry
 * finds that link dead.
 * @param {Promise<void>} deletion
 */
export async function lastRequest(deletion) {
  try {
    await deletion;
  } catch (error) {
    if (!(error instanceof Problem && error.code === "unauthenticated")) throw error;
  }
}

/**
 * What this device remembers, so that a reload or an installed app finds its seat again.
 *
 * @typedef {{ token: string, name: string, role: "gm" | "player" | "spectator", campaign: string, title: string }} Held
 * @typedef {object} Memory
 * @property {Record<string, Held>} seats
 * @property {string} [admin]
 * @property {string} [last] The seat last opened.
 * @property {string} [language]
 * @property {string} [theme]
 */

const KEY = "arbitre";
/** @type {Memory} */
let memory = { seats: {} };

export function recall() {
  try {
    memory = JSON.parse(localStorage.getItem(KEY) ?? "null") ?? memory;
  } catch {
    // Storage is refused, so the memory lasts as long as the page.
  }
  return memory;
}

/** @param {(memory: Memory) => unknown} change */
export function remember(change) {
  change(recall());
  try {
    localStorage.setItem(KEY, JSON.stringify(memory));
  } catch {
    // As above.
  }
}

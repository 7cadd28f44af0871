/** @import { Client } from "arbitre-client" */
/** @import { Event, Frame } from "arbitre-client/types" */
import { ours } from "./echoes.js";

/** How many versions are told late, after a time with no writer. */
const CATCH_UP = 30;

/**
 * Post a frame's events, and those that the chat missed before it.
 * @param {Frame} frame
 * @param {Client} spectator
 * @param {AbortSignal} signal
 */
export async function tell(frame, spectator, signal) {
  const { version, view } = frame;
  const [encounter, last] = game.settings.get("arbitre", "told").split(":");
  const told = encounter === view.id ? Number(last) : version - Number(frame.kind === "update");
  if (encounter === view.id && told === version) return;
  for (const entry of await untold(frame, told, spectator, signal)) {
    signal.throwIfAborted();
    // The id comes from the version, so a writer who left before noting it is not repeated.
    const _id = view.id.slice(-9) + entry.version.toString(36).padStart(7, "0");
    const lines = entry.events.filter(({ type }) => type !== "edited").map(line);
    if (!lines.length || game.messages.has(_id)) continue;
    const content = `<div class="arbitre-events">${lines.join("")}</div>`;
    const message = { _id, content, speaker: { alias: "Arbitre" } };
    await ChatMessage.create(message, { ...ours(), keepId: true });
  }
  await game.settings.set("arbitre", "told", `${view.id}:${version}`);
}

/**
 * @param {Frame} frame
 * @param {number} told
 * @param {Client} spectator
 * @param {AbortSignal} signal
 * @returns {Promise<{ version: number, events: Event[] }[]>}
 */
async function untold(frame, told, spectator, signal) {
  const limit = Math.min(frame.version - told, CATCH_UP);
  if (limit <= 0) return [];
  if (limit === 1 && frame.kind === "update") return [frame];
  const query = { encounter_id: frame.view.id, after: frame.version - limit, limit };
  return (await spectator.get("/v1/encounters/{encounter_id}/history", query, signal)).items;
}

/** @param {Event} event */
function line(event) {
  const dice = "dice" in event && Array.isArray(event.dice) ? event.dice : [];
  const shown = dice.map(({ value, kept }) => (kept ? `<b>${+value}</b>` : `<s>${+value}</s>`));
  const tray = shown.length ? ` <span class="arbitre-dice">${shown.join(" ")}</span>` : "";
  return `<p>${inert(event.text)}${tray}</p>`;
}

/**
 * Besides HTML, Foundry acts on `[[1d6]]`, `@UUID[…]` and addresses. It looks for them within one
 * text node, so a span around the telling character leaves them as they were typed.
 * @param {string} text
 */
function inert(text) {
  return foundry.utils.escapeHTML(text).replace(/\[|:(?=\/\/)/g, "<span>$&</span>");
}

/** @import { Schemas } from "arbitre-client/types" */
import { linkTokens } from "./links.js";
import { chooseSeat, openCompanion, seat } from "./seat.js";
import { endTurn, isMine } from "./turns.js";
import { element, report, t } from "./words.js";
import { elected, writer } from "./writer.js";

/**
 * @param {HTMLElement} tracker
 * @param {Combat.Implementation | null | undefined} combat
 */
export function decorate(tracker, combat) {
  // Foundry may have redrawn only a part of the tracker.
  for (const old of tracker.querySelectorAll(".arbitre-bar, .arbitre-row")) old.remove();
  (tracker.querySelector(".window-content") ?? tracker).prepend(bar(combat));
  for (const item of tracker.querySelectorAll("li[data-combatant-id]")) {
    const row = combat?.combatants.get(item.getAttribute("data-combatant-id") ?? "");
    if (!combat || !row?.flags.arbitre) continue;
    const { states = [], gauges = [] } = row.flags.arbitre;
    const details = element(
      "div",
      { className: "arbitre-row" },
      element("span", {}, states.join(" · ")),
      ...gauges.map(meter),
      isMine(row) && button(t("end_turn"), () => endTurn(combat, row)),
    );
    (item.querySelector(".token-name") ?? item).append(details);
  }
}

/** @param {Combat.Implementation | null | undefined} combat */
function bar(combat) {
  const taken = seat;
  const mirrored = combat?.flags.arbitre;
  const status = writer?.lost
    ? t("lost")
    : mirrored && (elected() ? mirrored.label : t("no_writer"));
  return element(
    "div",
    { className: "arbitre-bar" },
    button(t("seat"), chooseSeat),
    taken !== null && button(t("companion"), openCompanion),
    taken?.me.seat.role === "gm" && button(t("link_tokens"), () => linkTokens(taken)),
    Boolean(status) && element("p", { role: "status" }, status),
  );
}

/** @param {Schemas["GaugeView"]} gauge */
function meter({ label, value, min, max, harm }) {
  const third = (max - min) / 3;
  const scale = { min, max, low: min + third, high: max - third, optimum: harm ? min : max };
  return element("label", {}, `${label} ${value}/${max}`, element("meter", { ...scale, value }));
}

/**
 * @param {string} label
 * @param {() => unknown} act
 */
function button(label, act) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    event.stopPropagation();
    // The next combatant's button may be under the second half of a double click.
    if (event.detail < 2) Promise.resolve(act()).catch(report);
  };
  return element("button", { type: "button", onclick }, label);
}

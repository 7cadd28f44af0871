import { isOurs } from "./echoes.js";
import { returnToSeat, seating } from "./seat.js";
import { decorate } from "./tracker.js";
import { beforeDelete, beforeUpdate } from "./turns.js";
import { elect, stand, writer } from "./writer.js";

Hooks.once("init", () => {
  game.settings.register("arbitre", "links", { scope: "client", type: Object, default: {} });
  game.settings.register("arbitre", "told", { scope: "world", type: String, default: "" });
  game.settings.register("arbitre", "bars", {
    name: "ARBITRE.bars",
    hint: "ARBITRE.bars_hint",
    scope: "world",
    config: true,
    type: String,
    default: "",
    onChange: () => writer?.repair(),
  });
});

Hooks.once("ready", () => {
  seating.addEventListener("change", stand);
  seating.addEventListener("change", elect);
  // Of one GM's tabs, the last used writes: the other may have been closed.
  window.addEventListener("focus", stand);
  Hooks.on("userConnected", elect);
  Hooks.on("updateUser", elect);
  returnToSeat();
});

Hooks.on("renderCombatTracker", (tracker, html) => decorate(html, tracker.viewed));
Hooks.on("preUpdateCombat", beforeUpdate);
Hooks.on("preDeleteCombat", beforeDelete);

/** @param {object} options */
function repair(options) {
  if (!isOurs(options)) writer?.repair();
}

Hooks.on("updateCombat", (_combat, _changes, options) => repair(options));
Hooks.on("updateCombatant", (_row, _changes, options) => repair(options));
Hooks.on("deleteCombatant", (_row, options) => repair(options));

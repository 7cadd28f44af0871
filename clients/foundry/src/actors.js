/** @import { Combatant as Fighter } from "arbitre-client/types" */
import { differs, ours } from "./echoes.js";

/** Foundry's own names for conditions that it has an icon for. */
const STATUSES = new Map([
  ["blinded", "blind"],
  ["stunned", "stun"],
  ["entangled", "restrain"],
  ["grappled", "restrain"],
  ["afraid", "fear"],
]);

/**
 * Show a combatant's conditions and gauges on their token's actor.
 * @param {Actor.Implementation | null | undefined} actor
 * @param {Fighter} fighter
 */
export async function dress(actor, fighter) {
  if (!actor) return;
  await showConditions(actor, fighter.id, fighter.conditions);
  const bars = barsOf(fighter);
  if (differs(actor, bars)) await actor.update(bars, ours());
}

/** @param {Combatant.Implementation} row */
export async function undress({ actor, flags }) {
  if (actor && flags.arbitre?.id) await showConditions(actor, flags.arbitre.id, []);
}

/**
 * The effects are icons alone: with the system's own status, it would apply its rules too.
 * @param {Actor.Implementation} actor
 * @param {string} fighter
 * @param {Fighter["conditions"]} conditions
 */
async function showConditions(actor, fighter, conditions) {
  const missing = new Map(conditions.map((it) => [`${it.id} ${it.label}`, it]));
  const gone = actor.effects
    .filter((effect) => effect.getFlag("arbitre", "fighter") === fighter)
    .filter((effect) => !missing.delete(effect.getFlag("arbitre", "key")))
    .flatMap((effect) => effect.id ?? []);
  const added = Array.from(missing, ([key, { id, label }]) => ({
    name: label,
    img: iconOf(id),
    statuses: [`arbitre-${id}`],
    flags: { arbitre: { fighter, key } },
  }));
  if (gone.length) await actor.deleteEmbeddedDocuments("ActiveEffect", gone, ours());
  if (added.length) await actor.createEmbeddedDocuments("ActiveEffect", added, ours());
}

/** @param {string} condition */
function iconOf(condition) {
  const names = [condition, STATUSES.get(condition)];
  const status = Object.values(CONFIG.statusEffects).find(({ id }) => names.includes(id));
  return status?.img ?? "icons/svg/aura.svg";
}

/** @param {Fighter} fighter */
function barsOf({ gauges }) {
  const pairs = game.settings.get("arbitre", "bars").matchAll(/([^\s,=]+)\s*=\s*([\w.]+)/g);
  /** @type {Record<string, number>} */
  const fields = {};
  for (const [, id, attribute] of pairs) {
    const gauge = gauges.find((it) => it.id === id);
    if (!gauge) continue;
    fields[`system.${attribute}.value`] = gauge.value;
    fields[`system.${attribute}.max`] = gauge.max;
  }
  return fields;
}

/** @import { Combatant as Fighter } from "arbitre-client/types" */
/** @import { Seat } from "./seat.js" */
import { ask, element, notify, t } from "./words.js";

const SYSTEM = "foundry";

/** @param {Fighter} fighter */
function uuidOf(fighter) {
  return fighter.external_ids.find(({ system }) => system === SYSTEM)?.id ?? "";
}

/** @param {Fighter} fighter */
export function tokenOf(fighter) {
  const [, scene, token] = /^Scene\.(\w+)\.Token\.(\w+)$/.exec(uuidOf(fighter)) ?? [];
  return game.scenes.get(scene)?.tokens.get(token);
}

/**
 * Links are kept in Arbitre, so that Foundry holds no trace of a hidden combatant's.
 * @param {Seat} seat
 */
export async function linkTokens({ client }) {
  const encounter_id = (await client.get("/v1/me")).campaign.current_encounter;
  if (!encounter_id) return notify("warn", t("no_encounter"));
  const read = () => client.get("/v1/encounters/{encounter_id}", { encounter_id });
  const fighters = (await read()).combatants;
  const form = await ask(t("link_tokens"), choices(fighters));
  if (!form) return;

  const chosen = [...form.values()].filter(Boolean);
  const twice = tokensFor(fighters).find(
    ({ uuid }) => chosen.indexOf(uuid) !== chosen.lastIndexOf(uuid),
  );
  if (twice) return notify("warn", t("token_twice", { token: twice.name }));

  // Play went on while the form was open.
  const { version, combatants } = await read();
  const commands = combatants.flatMap((fighter) => {
    const id = form.get(fieldOf(fighter));
    if (id === null || id === uuidOf(fighter)) return [];
    const others = fighter.external_ids.filter(({ system }) => system !== SYSTEM);
    const external_ids = id ? [...others, { system: SYSTEM, id }] : others;
    return { type: "edit", target: fighter.id, external_ids };
  });
  if (commands.length) await client.command(encounter_id, { commands, expected_version: version });
}

/**
 * A bare id such as `action` would hide the form's own property.
 * @param {Fighter} fighter
 */
function fieldOf(fighter) {
  return `token-${fighter.id}`;
}

/**
 * The scene's tokens, and those that are linked on another.
 * @param {Fighter[]} fighters
 */
function tokensFor(fighters) {
  const linked = fighters.flatMap((fighter) => tokenOf(fighter) ?? []);
  return [...new Set([...(game.scenes.viewed?.tokens ?? []), ...linked])];
}

/**
 * Someone with no token is offered a free one of their name: "Bandit" suits "Bandit 2".
 * @param {Fighter[]} fighters
 */
function choices(fighters) {
  const tokens = tokensFor(fighters);
  const taken = new Set(fighters.map(tokenOf));
  /** @param {string} name */
  const free = (name) => tokens.find((token) => !taken.has(token) && token.name === name);
  const rows = fighters.map((fighter) => {
    const own = tokenOf(fighter) ?? free(fighter.name) ?? free(fighter.name.replace(/ \d+$/, ""));
    taken.add(own);
    const select = element(
      "select",
      { name: fieldOf(fighter) },
      new Option(t("no_token"), ""),
      ...tokens.map((token) => new Option(token.name, token.uuid, token === own)),
    );
    return element("label", { className: "form-group" }, element("span", {}, fighter.name), select);
  });
  return element("div", { className: "arbitre-links" }, ...rows);
}

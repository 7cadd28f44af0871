// boardgame.io, set up as favourably as its options allow. Usage: node server.mjs PORT STATE [URL]
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

// boardgame.io/server is a folder, which only `require` resolves.
const require = createRequire(import.meta.url);
const { Server } = require("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres");

const [port, stateFile, databaseUrl] = process.argv.slice(2);
// Not sent as setupData, which would be stored again with every move.
const opening = readFileSync(stateFile, "utf8");

function rollAndKeep(random, rolled, kept) {
  const dice = random.D10(rolled).sort((a, b) => b - a);
  return dice.slice(0, kept).reduce((total, die) => total + die);
}

function attack({ G, random }, targetId) {
  const target = G.combatants.find(({ id }) => id === targetId);
  if (rollAndKeep(random, 7, 3) >= target.details.armor_tn) {
    target.gauges[0].value += rollAndKeep(random, 6, 2);
  }
  const { order, active } = G.turn;
  G.turn.active = [order[(order.indexOf(active[0]) + 1) % order.length]];
}

function playerView({ G, playerID }) {
  if (playerID === "0") return G;
  const veil = (one) => (one.kind === "pc" ? one : { ...one, gauges: [], details: null });
  return { ...G, combatants: G.combatants.map(veil) };
}

const game = {
  name: "fight",
  setup: () => JSON.parse(opening),
  moves: { attack: { move: attack, client: false } },
  playerView,
  // Otherwise the stored state holds a copy of itself for each move of the turn.
  disableUndo: true,
};

const db = databaseUrl && new PostgresStore(databaseUrl, { logging: false, pool: { max: 10 } });
// `port` goes to net.Server.listen as it is, and so can carry the host.
await Server({ games: [game], db, origins: [] }).run({
  port: { port: Number(port), host: "127.0.0.1" },
});

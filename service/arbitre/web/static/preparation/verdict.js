/** @import { Tally } from "./simulation.js" */
import { percent, t } from "../texts/index.js";

// With fewer fights, the verdict would change at each batch.
const FEWEST = 20;

/**
 * The side that most of the pcs are on, if there are any.
 * @param {Tally} tally
 */
export function partyOf({ sides, pcs }) {
  const size = (/** @type {string} */ id) => pcs.filter(({ side }) => side === id).length;
  return pcs.length ? sides.toSorted((one, other) => size(other.side) - size(one.side))[0] : null;
}

/**
 * How a fight looks for the party, in a word. docs/odds.md gives the same thresholds.
 * @param {Tally} tally
 */
function verdictOf(tally) {
  const { fights, undecided, pcs } = tally;
  const party = partyOf(tally);
  if (fights < FEWEST) return "early";
  if (undecided / fights > 0.5) return "stalemate";
  if (!party) return "no_party";
  const wins = party.wins / fights;
  const falls = Math.max(...pcs.map((pc) => pc.falls)) / fights;
  const dies = Math.max(...pcs.map((pc) => pc.dies)) / fights;
  if (wins < 0.35) return "overwhelming";
  if (wins < 0.65) return "even";
  if (wins < 0.9 || dies >= 0.2) return "dangerous";
  return falls >= 0.25 || dies >= 0.05 ? "hard" : "easy";
}

/**
 * The verdict as one would say it.
 * @param {Tally} tally
 */
export function verdictInWords(tally) {
  const { fights, pcs } = tally;
  const party = partyOf(tally);
  const word = verdictOf(tally);
  const [frailest] = pcs.toSorted((one, other) => other.dies - one.dies || other.falls - one.falls);
  const share = (/** @type {number} */ count) => percent(count / fights);
  const risk =
    frailest?.falls &&
    t(frailest.dies ? "danger_dies" : "danger_falls", {
      name: frailest.name,
      share: share(frailest.dies || frailest.falls),
    });
  const why = party && [
    t("danger_wins", { share: share(party.wins) }),
    risk || t("danger_nobody_falls"),
  ];
  return { word, title: t(`verdict_${word}`), why: (word !== "early" && why?.join(" ")) || "" };
}

/**
 * The most that a share of so many fights is off by, 19 times in 20.
 * @param {number} fights
 */
export function marginOf(fights) {
  return 0.98 / Math.sqrt(fights + 1.96 ** 2);
}

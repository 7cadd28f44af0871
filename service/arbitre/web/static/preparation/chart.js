/** @import { Lexicon } from "../lexicon.js" */
/** @import { Tally } from "./simulation.js" */
import { number, percent, t } from "../texts/index.js";
import { h } from "../ui/dom.js";
import { marginOf, partyOf, verdictInWords } from "./verdict.js";

const MOST_COLUMNS = 12;

/**
 * Every figure is written out, so the bars are only for the eye.
 * @param {Tally} tally
 * @param {Lexicon} lexicon
 */
export function dangerChart(tally, lexicon) {
  return [
    verdict(tally),
    winners(tally),
    tally.pcs.length > 0 && risks(tally),
    lengths(tally, lexicon.label("field", "rounds").toLowerCase()),
    h(
      "section.hint.unplayed",
      h("h3.eyebrow", t("danger_unplayed")),
      h("p", tally.left_out),
      h("h3.eyebrow", t("danger_played")),
      h("p", tally.tactics, " ", t("danger_as_now")),
    ),
  ];
}

/** @param {Tally} tally */
function verdict(tally) {
  const { word, title, why } = verdictInWords(tally);
  return h("div.danger-verdict", { "data-verdict": word }, h("h3.name", title), h("p", why));
}

/** @param {Tally} tally */
function winners(tally) {
  const { fights, sides, undecided } = tally;
  const first = partyOf(tally) ?? sides[0];
  const parts = [first, ...sides.filter((side) => side !== first)].map((each) => ({
    key: `side ${each.side}`,
    side: each.side,
    label: `${each.label} (${each.combatants})`,
    share: each.wins / fights,
  }));
  const nobody = { key: "", side: "", label: t("danger_undecided"), share: undecided / fights };
  const shown = undecided ? [...parts, nobody] : parts;
  const margin = Math.ceil(100 * marginOf(fights));
  return h(
    "section.winners",
    h("h3.eyebrow", t("danger_winners")),
    h(
      "div.split",
      { "aria-hidden": true },
      shown.map(
        ({ key, side, share }) =>
          share > 0 && h("span", { key, "data-camp": side, style: { "--share": share } }),
      ),
    ),
    h(
      "ul.key",
      shown.map(({ key, side, label, share }) =>
        h("li", { key, "data-camp": side }, label, " ", h("b", percent(share))),
      ),
    ),
    h("p.hint", t("danger_margin", { margin })),
  );
}

/** @param {Tally} tally */
function risks({ fights, pcs }) {
  const cell = (/** @type {string} */ risk, /** @type {number} */ count) =>
    h(
      "td",
      h(
        "span.risk",
        { "data-risk": risk, style: { "--share": count / fights } },
        percent(count / fights),
      ),
    );
  const head = (/** @type {string} */ text) => h("th.eyebrow", { scope: "col" }, text);
  return h(
    "table.risks",
    h("thead", h("tr", head(t("danger_who")), head(t("danger_to_fall")), head(t("danger_to_die")))),
    h(
      "tbody",
      pcs.map(({ name, falls, dies }) =>
        h("tr", h("th", { scope: "row" }, name), cell("falls", falls), cell("dies", dies)),
      ),
    ),
  );
}

/**
 * @param {Tally} tally
 * @param {string} unit What the game calls its rounds.
 */
function lengths({ fights, lengths }, unit) {
  const [shortest, longest] = [lengths[0].rounds, lengths[lengths.length - 1].rounds];
  const width = Math.ceil((longest - shortest + 1) / MOST_COLUMNS);
  const upTo = (/** @type {number} */ most) =>
    lengths.reduce((sum, each) => sum + (each.rounds <= most ? each.fights : 0), 0);
  const reaching = (/** @type {number} */ share) =>
    number(lengths.find(({ rounds }) => upTo(rounds) >= share * fights)?.rounds ?? longest);
  const columns = [];
  for (let from = shortest; from <= longest; from += width) {
    columns.push({ from, count: upTo(from + width - 1) - upTo(from - 1) });
  }
  const tallest = Math.max(...columns.map(({ count }) => count));
  return h(
    "section.lengths",
    h("h3.eyebrow", t("danger_length", { unit })),
    h(
      "ol.columns",
      { "aria-hidden": true },
      columns.map(({ from, count }) => h("li", { style: { "--share": count / tallest } }, from)),
    ),
    h("p.hint", t("danger_rounds", { usual: reaching(0.5), long: reaching(0.9) })),
  );
}

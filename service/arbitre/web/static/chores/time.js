/** @import { Command } from "arbitre-client/types" */
/** @import { Table } from "../table/table.js" */
/** @import { Props } from "../ui/dom.js" */
import { timeLeft } from "../forms/durations.js";
import { t } from "../texts/index.js";
import { bind, chips } from "../ui/choices.js";
import { h } from "../ui/dom.js";
import { fold, labelled, numberInput } from "../ui/widgets.js";
import { choreDialog, hint } from "./dialog.js";
import { living, several } from "./people.js";

/** @type {Props[]} */
const SPANS = [
  { minutes: 10 },
  { minutes: 30 },
  { hours: 1 },
  { hours: 4 },
  { days: 1 },
  { days: 3 },
  { days: 7 },
];
const MOST = { days: 366, hours: 2000, minutes: 100_000 };

/**
 * Any span of time. From an hour on it is spent at rest, unless the GM says otherwise.
 * @param {Table} table
 */
export function letTimePass(table) {
  const { lexicon } = table;
  const title = lexicon.label("command", "pass_time");
  const [plain, ...others] = ["plain", "good", "none"].flatMap((id) =>
    lexicon.game.rests.filter((rest) => rest.id === id),
  );
  // A game that tells how good rest differs is one where it does.
  const rests = [plain, ...others.filter(({ id, description }) => id === "none" || description)];
  const everyone = living(table);
  /** @type {Props} */
  const values = { span: {}, targets: everyone };
  return choreDialog(table, title, () => {
    const { span, targets } = values;
    const minutes = (span.minutes ?? 0) + 60 * ((span.hours ?? 0) + 24 * (span.days ?? 0));
    const rest = values.rest ?? (minutes && minutes < 60 ? "none" : "plain");
    const length = {
      label: t("how_long"),
      required: true,
      value: minutes ? timeLeft(lexicon, { minutes }) : undefined,
      set: (/** @type {string | undefined} */ id) =>
        (values.span = { ...SPANS.find((each) => timeLeft(lexicon, each) === id) }),
    };
    const exact = Object.entries(MOST).map(([unit, max]) =>
      labelled(lexicon.label("field", unit), numberInput(span, unit, { min: 0, max })),
    );
    const some = targets.length < everyone.length;
    const command = { type: "pass_time", ...span, rest, targets: some ? targets : undefined };
    return {
      fields: [
        chips(
          length,
          SPANS.map((each) => timeLeft(lexicon, each)).map((label) => ({ id: label, label })),
        ),
        h("div.fields", exact),
        h(
          "div",
          chips({ ...bind(values, "rest", t("spent_how"), true), value: rest }, rests),
          hint(rests.find(({ id }) => id === rest)?.description),
        ),
        fold(
          t("for_whom"),
          several(table, bind(values, "targets", t("for_whom")), everyone),
          t(some ? "only_some" : "all_present"),
        ),
      ],
      missing: minutes ? some && !targets.length && t("for_whom") : t("how_long"),
      verbs: [{ label: title, request: { command: /** @type {Command} */ (command) } }],
    };
  });
}

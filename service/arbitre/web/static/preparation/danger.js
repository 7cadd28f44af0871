/** @import { Table } from "../table/table.js" */
import { number, t } from "../texts/index.js";
import { oneAtATime } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { explain, openDialog } from "../ui/shell.js";
import { dangerChart } from "./chart.js";
import { absentFrom, readWhereabouts } from "./party.js";
import { Simulation } from "./simulation.js";
import { verdictInWords } from "./verdict.js";

/**
 * A fight leaves less room than a scene, so each phase has its own place for it.
 * @param {Table} table
 * @param {"scene" | "combat"} during
 */
export function dangerButton(table, during) {
  const { phase, combatants } = table.view;
  const hasFoes = combatants.some(({ kind, status }) => kind === "npc" && status === "up");
  const onclick = () => oneAtATime(table, () => weigh(table));
  return (
    hasFoes &&
    phase === during &&
    !table.past &&
    h("button.adder", { onclick }, icon("chart"), t("how_dangerous"))
  );
}

/**
 * The simulator runs for as long as its dialog is open.
 * @param {Table} table
 */
async function weigh(table) {
  const { id, combatants } = table.view;
  const whereabouts = await readWhereabouts(table);
  const draft = whereabouts.encounters.some((each) => each.draft && each.id === id);
  const absent = absentFrom(whereabouts, id).some(({ status }) => status !== "dead");
  let simulation = new Simulation(table, draft || !combatants.some(({ kind }) => kind === "pc"));
  const recount = (/** @type {HTMLInputElement} */ { checked }) => {
    simulation.stop();
    simulation = new Simulation(table, checked);
    return simulation.run();
  };
  const party = () =>
    h("input", { type: "checkbox", checked: simulation.party, onchange: recount });
  const closed = openDialog(t("how_dangerous"), () =>
    h(
      "div.stack.danger-chart",
      simulation.tally && dangerChart(simulation.tally, table.lexicon),
      h(
        "div.dialog-foot",
        absent && h("label.check", party(), t("count_party")),
        progress(simulation),
      ),
    ),
  );
  await Promise.all([simulation.run(), closed.then(() => simulation.stop())]);
}

/** @param {Simulation} simulation */
function progress(simulation) {
  const { running, played, goal, problem, restarted, tally } = simulation;
  const counts = { played: number(played), goal: number(goal) };
  const { title, why } = tally && !running ? verdictInWords(tally) : { title: "", why: "" };
  const verb = running ? "stop_fights" : played < goal ? "resume_fights" : "more_fights";
  return [
    problem && h("p.refusal", { role: "alert" }, explain(problem)),
    restarted && running && h("p.refusal", t("danger_restarted")),
    h(
      "label.fights-played",
      t("fights_played", counts),
      h("progress", { max: goal, value: played }),
    ),
    h("button", { onclick: () => (running ? simulation.stop() : simulation.run()) }, t(verb)),
    h("p.unseen", { role: "status" }, title && `${title}. ${why}`),
  ];
}

/** @import { Problem } from "arbitre-client" */
/** @import { MinimalReply, View } from "arbitre-client/types" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Lexicon } from "../lexicon.js" */
import { t } from "../texts/index.js";
import { h } from "../ui/dom.js";
import { ask, explain, openDialog } from "../ui/shell.js";

/**
 * Show a refusal in the rule's words. Resolves to whether the GM wants it done anyway.
 * @param {Lexicon} lexicon
 * @param {Problem} problem
 */
export async function showRefusal(lexicon, problem) {
  const late = problem.code === "stale_action";
  const rule = !late && problem.rule;
  const title = rule
    ? t("rule", { name: lexicon.label("rule", rule) })
    : t(late ? "too_late" : "refused");
  const why = late ? t("too_late_why") : explain(problem, lexicon);
  const forced = await ask(title, (answer) => [
    h("p.lead", { role: "alert" }, problem.transient ? t("outcome_unknown") : why),
    h(
      "div.dialog-foot",
      problem.forcible && h("button", { onclick: () => answer(true) }, t("force")),
      h("button.primary", { onclick: () => answer(), autofocus: true }, t("understood")),
    ),
  ]);
  return Boolean(forced);
}

/** Say that a tap came while the one before had no answer yet. */
export function showHeldBack() {
  tell(t("not_sent"), h("p.lead", { role: "alert" }, t("not_sent_why")));
}

/** Say that what was tapped had gone by the time that its dialog was read. */
export function showGone() {
  tell(t("too_late"), h("p.lead", { role: "alert" }, t("too_late_why")));
}

/**
 * Say what an accepted request may not have done as its sender meant.
 * @param {Lexicon} lexicon
 * @param {MinimalReply} reply
 * @param {View} view
 */
export function showRemarks(lexicon, { warnings = [], unused_rolls = [] }, view) {
  const unused = unused_rolls.map(({ purpose, actor }) => {
    const roll = lexicon.label("purpose", purpose);
    const who = view.combatants.find(({ id }) => id === actor)?.name;
    return t("unused_roll", { name: who ? `${roll} (${who})` : roll });
  });
  const remarks = [...warnings.map(({ detail }) => lexicon.reword(detail)), ...unused];
  if (!remarks.length) return;
  tell(
    t("remarks"),
    h(
      "ul.warnings",
      remarks.map((remark) => h("li", remark)),
    ),
  );
}

/**
 * @param {string} title
 * @param {Child} content
 */
function tell(title, content) {
  openDialog(title, (close) => [
    content,
    h("div.dialog-foot", h("button.primary", { onclick: close, autofocus: true }, t("understood"))),
  ]);
}

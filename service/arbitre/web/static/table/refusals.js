/** @import { Problem } from "arbitre-client" */
/** @import { Lexicon } from "../lexicon.js" */
import { t } from "../texts/index.js";
import { h } from "../ui/dom.js";
import { explain, openDialog } from "../ui/shell.js";

/**
 * Show a refusal in the rule's words. Resolves to whether the GM wants it done anyway.
 * @param {Lexicon} lexicon
 * @param {Problem} problem
 * @param {boolean} mayForce
 */
export async function showRefusal(lexicon, problem, mayForce) {
  let forced = false;
  const title = problem.rule
    ? t("rule", { name: lexicon.label("rule", problem.rule) })
    : t("refused");
  await openDialog(title, (close) => {
    const force = () => {
      forced = true;
      close();
    };
    return [
      h(
        "p.lead",
        { role: "alert" },
        problem.transient ? t("outcome_unknown") : explain(problem, lexicon),
      ),
      h(
        "div.dialog-foot",
        mayForce && problem.rule && h("button", { onclick: force }, t("force")),
        h("button.primary", { onclick: close, autofocus: true }, t("understood")),
      ),
    ];
  });
  return forced;
}

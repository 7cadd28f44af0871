import { Client, newKey } from "arbitre-client";
import { deviceName, forgetful, recall, remember } from "../device.js";
import { go, SERVICE } from "../links.js";
import { language, t } from "../texts/index.js";
import { h } from "../ui/dom.js";
import { explain } from "../ui/shell.js";
import { Submission } from "../ui/submission.js";
import { labelled, textInput } from "../ui/widgets.js";

// Long enough for a hiccup, and short enough that a wait imposed on guessers is shown at once.
const PATIENCE = 4000;
const LINK = /#((?:token|admin|code)=\S+)/;

/** @type {Map<string, string>} A code works once, so each try of it goes under one key. */
const keys = new Map();

/**
 * @param {string} typed
 * @param {string} [label]
 */
function trade(typed, label) {
  const code = typed.replace(/[\s-]/g, "").toUpperCase();
  if (!keys.has(code)) keys.set(code, newKey());
  const anyone = new Client(SERVICE, { language: language(), patience: PATIENCE });
  return anyone.join(code, { label, key: keys.get(code) });
}

/**
 * The token for a code in the page's address, which a frame is given again at each reload.
 * @param {string} code
 */
export async function tokenForCode(code) {
  const { spent, seats } = recall();
  const held = spent?.code === code && seats[spent.seat];
  if (held) return held.token;
  const { token, seat } = await trade(code);
  remember((memory) => (memory.spent = { code, seat }));
  return token;
}

/** It takes a link too, as an app installed on an iPhone opens none. */
export function joinForm() {
  /** @type {{ code?: string }} */
  const draft = {};
  const submission = new Submission((problem) =>
    problem.code === "invalid" ? t("not_a_code") : explain(problem),
  );

  function onsubmit() {
    const { code = "" } = draft;
    const link = LINK.exec(code);
    if (link) return (location.hash = link[1]);
    return submission.send(async () => {
      const { token } = await trade(code, deviceName());
      const lang = new URLSearchParams(location.hash.slice(1)).get("lang");
      go(lang ? { token, lang } : { token });
    });
  }

  const props = {
    placeholder: "K7M-4PX-W2D",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  };
  return () =>
    h(
      "form.join",
      { onsubmit },
      h(
        "div.row",
        labelled(t("join_with_code"), textInput(draft, "code", props)),
        h("button", { type: "submit", "aria-busy": submission.busy }, t("join_verb")),
      ),
      submission.refusal(),
      h("p.hint", t("join_hint")),
      forgetful() && h("p.refusal", t("nothing_kept")),
    );
}

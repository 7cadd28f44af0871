/** @import { Lexicon } from "../lexicon.js" */
/** @import { Child } from "./dom.js" */
import { newKey } from "arbitre-client";
import { t } from "../texts/index.js";
import { h } from "./dom.js";
import { ask, explain, mayDiscard } from "./shell.js";
import { Submission } from "./submission.js";

/** @type {WeakSet<object>} */
const busy = new WeakSet();

/**
 * A form that stays open, with all that was typed, until it is accepted. It resolves to what
 * `submit` gave then, or to undefined if it is cancelled.
 * @template T
 * @param {object} form
 * @param {string} form.title
 * @param {string} form.verb
 * @param {() => Child} form.fields
 * @param {(once: { key: string }) => Promise<T | false>} form.submit It may resolve to false to keep
 *   the form open. The key is for what it creates, and lasts until the service has answered.
 * @param {boolean} [form.dangerous]
 * @param {Lexicon} [form.lexicon] It names the fields in a refusal.
 * @param {() => boolean} [form.changed] For long work, which even Cancel asks before losing.
 * @param {boolean} [form.wide]
 * @param {() => Child} [form.status] What stays in view beside the buttons.
 * @returns {Promise<T | undefined>}
 */
export function openForm(form) {
  const { title, verb, fields, submit, dangerous, lexicon, changed, wide, status } = form;
  let key = newKey();
  const submission = new Submission((problem) => {
    if (!problem.transient) key = newKey();
    return problem.code === "key_reused" ? t("already_created") : explain(problem, lexicon);
  });

  /** @param {(value: T) => void} close */
  async function send(close) {
    const result = await submit({ key });
    if (result !== false) close(result);
  }

  /** @param {() => void} close */
  async function cancel(close) {
    if (!changed?.() || (await mayDiscard())) close();
  }

  const content = (/** @type {(value?: T) => void} */ close) =>
    h(
      "form.stack",
      { onsubmit: () => submission.send(() => send(close)) },
      fields(),
      h(
        "div.dialog-foot",
        submission.refusal(),
        status?.(),
        h("button", { onclick: () => cancel(close) }, t("cancel")),
        h(
          dangerous ? "button.danger" : "button.primary",
          { type: "submit", "aria-busy": submission.busy },
          verb,
        ),
      ),
    );
  return ask(title, content, { changed, wide });
}

/**
 * Open a dialog that must first read something. Until it is closed, a second tap opens no other.
 * @param {object} owner What it is opened from, such as a table or another dialog.
 * @param {() => Promise<unknown>} open
 */
export async function oneAtATime(owner, open) {
  if (busy.has(owner)) return;
  busy.add(owner);
  await open().finally(() => busy.delete(owner));
}

/**
 * Ask before something that cannot be taken back.
 * @param {string} verb
 * @param {string} warning
 * @param {(once: { key: string }) => Promise<unknown>} submit
 */
export function confirmThen(verb, warning, submit, title = verb) {
  return openForm({ title, verb, fields: () => h("p", warning), submit, dangerous: true });
}

// A browser cannot point at a field that is folded away, so the form would refuse in silence.
addEventListener(
  "invalid",
  ({ target }) => {
    let fold = /** @type {Element} */ (target).closest("details");
    for (; fold; fold = fold.parentElement?.closest("details") ?? null) fold.open = true;
  },
  { capture: true },
);

/** @import { Lexicon } from "../lexicon.js" */
/** @import { Child } from "./dom.js" */
import { Problem } from "arbitre-client";
import { t } from "../texts/index.js";
import { h, patch } from "./dom.js";
import { iconButton } from "./widgets.js";

/**
 * @typedef {object} Dialog
 * @property {number} key
 * @property {string} title
 * @property {(close: () => void) => Child} content
 * @property {() => void} closed
 * @property {boolean} typed Whether any of its fields was typed in.
 * @property {() => boolean} [changed] Whether closing it would lose work. By default, `typed`.
 * @property {boolean} [wide]
 */

const TYPED = "textarea, input:not([type=search], [type=checkbox], [type=radio], [type=range])";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
/** @type {() => Child} */
let screen = () => null;
/** @type {Dialog[]} */
let dialogs = [];
let opened = 0;
let due = false;
let announcement = "";
let address = location.href;
let caught = false;

/** @param {() => Child} next */
export function show(next) {
  screen = next;
  dialogs = [];
  refresh();
}

/** Redraw soon. Listeners need not ask: they are always followed by it. */
export function refresh() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    const focused = document.activeElement;
    const spoken = h("p.unseen", { role: "status" }, announcement);
    patch(root, [screen(), dialogs.map(drawDialog), spoken], attempt);
    // A keyboard would otherwise start again from the top of the page.
    if (focused && !focused.isConnected && document.activeElement === document.body) {
      /** @type {HTMLElement | null} */ (root.querySelector("[data-home]"))?.focus({
        preventScroll: true,
      });
    }
  });
}

/**
 * Do something, say why if the service refuses, and redraw.
 * @param {() => unknown} work
 */
export async function attempt(work) {
  try {
    const result = work();
    refresh();
    await result;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    openDialog(t("refused"), () => h("p", { role: "alert" }, explain(error)));
  } finally {
    refresh();
  }
}

/**
 * @param {Problem} problem
 * @param {Lexicon} [lexicon] With it, the field at fault is named too.
 */
export function explain(problem, lexicon) {
  if (problem.code === "unreachable") return t("unreachable");
  const message = lexicon?.reword(problem.message) ?? problem.message;
  const place = problem.pointer && lexicon?.path(problem.pointer);
  return place ? `${message} (${place})` : message;
}

/**
 * Say something to a screen reader.
 * @param {string} text
 */
export function announce(text) {
  announcement = text;
  refresh();
}

/**
 * Resolves once it is closed. Escape and the browser's Back close it, but ask first if that would
 * lose work.
 * @param {string} title
 * @param {Dialog["content"]} content
 * @param {Pick<Dialog, "changed" | "wide">} [options]
 * @returns {Promise<void>}
 */
export function openDialog(title, content, options) {
  return new Promise((closed) => {
    dialogs.push({ key: ++opened, title, content, closed, typed: false, ...options });
    catchBack();
    refresh();
  });
}

/**
 * A dialog that resolves to what its content answers, or to undefined if it is dismissed.
 * @template T
 * @param {string} title
 * @param {(answer: (value?: T) => void) => Child} content Answering closes it.
 * @param {Pick<Dialog, "changed" | "wide">} [options]
 * @returns {Promise<T | undefined>}
 */
export function ask(title, content, options) {
  return new Promise((resolve) => {
    const draw = (/** @type {() => void} */ close) =>
      content((value) => {
        resolve(value);
        close();
      });
    openDialog(title, draw, options).then(() => resolve(undefined));
  });
}

export function closeDialogs() {
  for (const dialog of dialogs.splice(0)) dialog.closed();
  refresh();
}

/**
 * Resolves to whether the user agrees to lose what they have entered.
 * @returns {Promise<boolean | undefined>}
 */
export function mayDiscard() {
  return ask(t("discard_title"), (answer) => [
    h("p", t("discard_why")),
    h(
      "div.dialog-foot",
      h("button.danger", { onclick: () => answer(true) }, t("discard")),
      h("button", { onclick: () => answer(false), autofocus: true }, t("discard_not")),
    ),
  ]);
}

/** @param {Dialog} dialog */
function holdsWork(dialog) {
  return dialog.changed?.() ?? dialog.typed;
}

/** @param {Dialog} dialog */
function closeDialog(dialog) {
  dialogs = dialogs.filter((other) => other !== dialog);
  // Closing the element first hands the focus back to what opened it.
  /** @type {HTMLDialogElement | null} */ (
    document.getElementById(`dialog-${dialog.key}`)
  )?.close();
  dialog.closed();
  refresh();
}

/** @param {Dialog} dialog */
async function dismiss(dialog) {
  if (!holdsWork(dialog) || (await mayDiscard())) closeDialog(dialog);
}

/** @param {Dialog} dialog */
function drawDialog(dialog) {
  const id = `dialog-${dialog.key}`;
  // A redraw between `input` and `change` would undo a tick, so this listener asks for none.
  const mounted = (/** @type {HTMLDialogElement} */ element) => {
    element.addEventListener("input", ({ target }) => {
      dialog.typed ||= /** @type {Element} */ (target).matches(TYPED);
    });
    present(element);
  };
  /** @type {Record<string, (element: HTMLDialogElement, event: Event) => unknown>} */
  const listeners = {
    oncancel(element, event) {
      // A file input's `cancel` bubbles.
      if (event.target !== element || !event.cancelable) return;
      event.preventDefault();
      return dismiss(dialog);
    },
    // A browser does not let a page refuse Escape twice in a row.
    onclose(element) {
      if (!dialogs.includes(dialog)) return;
      element.showModal();
      return dismiss(dialog);
    },
  };
  return h(
    dialog.wide ? "dialog.spacious" : "dialog",
    { key: id, id, "aria-labelledby": `${id}-title`, mounted, ...listeners },
    h(
      "div.dialog-head",
      h("h2", { id: `${id}-title` }, dialog.title),
      iconButton("close", t("close"), () => dismiss(dialog)),
    ),
    h(
      "div.dialog-body",
      dialog.content(() => closeDialog(dialog)),
    ),
  );
}

/** @param {HTMLDialogElement} element */
function present(element) {
  element.showModal();
  /** @type {HTMLElement | null} */ (element.querySelector("input:required:invalid"))?.focus();
}

/**
 * One more entry in the history, for Back to take while a dialog is open. It outlives the dialog,
 * since going back by script would race with any link that is followed next.
 */
function catchBack() {
  address = location.href;
  if (!history.state?.dialog) history.pushState({ dialog: true }, "");
  caught = true;
}

addEventListener("popstate", () => {
  const wentBack = caught && location.href === address && !history.state?.dialog;
  [address, caught] = [location.href, Boolean(history.state?.dialog)];
  if (!wentBack) return;
  const top = dialogs.at(-1);
  if (!top) return history.back();
  dismiss(top);
  if (dialogs.length) catchBack();
});

addEventListener("beforeunload", (event) => {
  if (dialogs.some(holdsWork)) event.preventDefault();
});

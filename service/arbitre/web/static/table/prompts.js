/** @import { Prompt } from "arbitre-client/types" */
/** @import { Props } from "../ui/dom.js" */
/** @import { Table } from "./table.js" */
import { t } from "../texts/index.js";
import { h } from "../ui/dom.js";
import { checkbox, numberInput } from "../ui/widgets.js";
import { AskedCheck } from "./asked_check.js";
import { card, isCard } from "./cards.js";
import { tally } from "./dice.js";
import { foldedExtras } from "./extras.js";

/**
 * The prompts that this seat may answer.
 * @param {Table} table
 */
export function askedOf(table) {
  return table.past ? [] : table.view.prompts.filter(({ choices }) => choices.length);
}

/**
 * Whether a prompt is its combatant's next: the first that holds up play, or else the first.
 * @param {Prompt} prompt
 * @param {Prompt[]} asked
 */
export function isNext(prompt, asked) {
  const theirs = asked.filter(({ combatant }) => combatant === prompt.combatant);
  return prompt === (theirs.find(({ blocks }) => blocks) ?? theirs[0]);
}

/**
 * Who else is holding things up.
 * @param {Table} table
 */
export function waits(table) {
  const others = table.view.prompts.filter((prompt) => !askedOf(table).includes(prompt));
  const lines = new Set(others.map(({ text }) => text));
  return [...lines].map((text) => h("p.waiting", { key: text }, text));
}

/**
 * @param {Table} table
 * @param {Prompt} prompt
 */
export function promptCard(table, prompt) {
  const key = `prompt ${prompt.id}`;
  if (!table.drafts.has(key)) table.drafts.set(key, { values: [], extras: {} });
  const draft = table.drafts.get(key);
  const combatant = table.combatant(prompt.combatant);
  const theirs = table.gm && Boolean(combatant?.seat) && combatant?.seat !== table.me.seat.id;

  /** @type {AskedCheck | null} */
  const check = prompt.kind === "check" ? (draft.check ??= new AskedCheck(table, prompt)) : null;
  /** @param {Props} reply */
  const answer = async (reply) => {
    const added = reply.choice === "roll" && check?.command;
    const command = { type: "answer", prompt: prompt.id, ...added, ...reply };
    const answers = { ...combatant?.answers, [prompt.kind]: reply.choice };
    const standing = { type: "edit", target: prompt.combatant, answers };
    const accepted = await table.send({
      ...draft.extras,
      ...(draft.always ? { commands: [standing, command] } : { command }),
    });
    if (accepted) table.drafts.delete(key);
    return accepted;
  };
  const choices = prompt.choices.map(({ id, label }) => {
    const onclick = (/** @type {HTMLButtonElement} */ { form }) =>
      (prompt.dice || form?.reportValidity()) && answer({ choice: id });
    const props = { key: id, onclick };
    if (isCard(table.lexicon, id)) return card(table.lexicon, id, props);
    return h("button", props, label);
  });
  // With one choice left, a standing answer would also give up the better ones of next time.
  // One for `ability` would answer for every ability, whatever its price.
  const recurs =
    prompt.choices.length > 1 &&
    !prompt.irrevocable &&
    !["roll", "check", "ability"].includes(prompt.kind) &&
    !prompt.choices.some(({ id }) => isCard(table.lexicon, id));
  const purposes = check ? ["check"] : [];
  return h(
    "form.prompt",
    { key, "data-theirs": theirs, "aria-label": prompt.text, mounted: () => theirs || buzz() },
    { onsubmit: () => answer({ values: draft.values }) },
    h("p.eyebrow", t(theirs ? "player_decides" : "you_decide")),
    h("p.question", { role: "alert" }, prompt.text),
    check?.forecast(),
    prompt.dice ? [realDice(prompt.dice, draft.values), tally(draft.values, prompt.pool)] : null,
    check?.tickBoxes(),
    h(
      "div.answers",
      prompt.dice ? h("button.primary", { type: "submit" }, t("send_dice")) : null,
      choices,
      check && h("button", { onclick: () => check.adjust(answer) }, t("adjust")),
    ),
    recurs && combatant && !theirs && checkbox(draft, "always", t("always_answer")),
    table.gm && !prompt.dice && foldedExtras(table, draft.extras, { purposes }, check?.odds?.pools),
  );
}

export function buzz() {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([120, 60, 120]);
}

/**
 * @param {number} count
 * @param {number[]} values
 */
function realDice(count, values) {
  const inputs = Array.from({ length: count }, (_, index) =>
    numberInput(values, index, {
      "aria-label": t("die", { number: index + 1 }),
      inputmode: "numeric",
      enterkeyhint: index + 1 < count ? "next" : "send",
      required: true,
      min: 1,
    }),
  );
  return [h("div.tray", inputs), h("p.hint", t("dice_hint"))];
}

/** @import { Table } from "../table/table.js" */
/** @import { Child } from "../ui/dom.js" */
import { recall, remember } from "../device.js";
import { linkTo } from "../links.js";
import { ownSheets } from "../sheet/summaries.js";
import { facts } from "../table/combatants.js";
import { language, LANGUAGES, t } from "../texts/index.js";
import { openForm } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { iconButton, labelled, orNone, select } from "../ui/widgets.js";

/**
 * The bar at the top of every screen.
 * @param {object} bar
 * @param {string} bar.title
 * @param {{ label: string, href?: string }} [bar.above]
 * @param {Child} [bar.tools]
 * @param {boolean} [bar.calling] Whether the tab's title should catch the eye.
 */
export function topBar({ title, above, tools, calling }) {
  document.title = `${calling ? "● " : ""}${title === "Arbitre" ? title : `${title} · Arbitre`}`;
  return h(
    "header.top",
    h("a.logo", { href: linkTo({ home: "" }), "aria-label": t("home") }, icon("logo")),
    h(
      "div.titles",
      above && h(above.href ? "a.above" : "span.above", { href: above.href }, above.label),
      h("h1", title),
    ),
    tools,
    iconButton("settings", t("preferences"), preferences),
  );
}

/**
 * A screen with one thing to say.
 * @param {string} text
 * @param {{ stuck?: boolean, remedy?: Child }} [options]
 */
export function noticeScreen(text, { stuck, remedy } = {}) {
  return h(
    "main.notice",
    h("span.logo", icon("logo")),
    h("h1", "Arbitre"),
    h("p.lead", { role: "status" }, text),
    remedy,
    stuck && h("a.button", { href: linkTo({ home: "" }) }, t("home")),
  );
}

/**
 * The frame of a screen that follows an encounter.
 * @param {Table} table
 * @param {{ tools?: () => Child, calling?: () => boolean, content: () => Child }} screen
 */
export function tableFrame(table, { tools, calling, content }) {
  const { seat, campaign } = table.me;
  const href = seat.role === "spectator" ? undefined : linkTo({ seat: seat.id, campaign: "" });
  const ready = table.live !== null;
  const none = table.gm ? "no_current_encounter" : "no_encounter";
  const empty = t(table.gone ? "encounter_gone" : table.status === "live" ? none : "connecting");
  const way = table.gm ? href : table.gone && linkTo({ seat: seat.id });
  const back =
    table.status === "live" &&
    way &&
    h("a.button", { href: way }, t(table.gm ? "back_to_campaign" : "back_to_table"));
  return h(
    "div.screen",
    { "data-role": seat.role, "data-status": table.status, "data-version": table.live?.version },
    topBar({
      title: table.live?.name ?? campaign.name,
      above: { label: ready ? campaign.name : t("campaign"), href },
      tools: ready && tools?.(),
      calling: ready && calling?.(),
    }),
    connection(table),
    h("div.pending", { "aria-live": "polite" }, table.busy && h("p", t("sending"))),
    ready
      ? content()
      : h("main.notice", h("span.logo", icon("logo")), h("p.lead", empty), back, ownSheets(table)),
  );
}

/** @param {Pick<Table, "status">} follower */
export function connection({ status }) {
  return h("div.connection", { role: "alert" }, status === "lost" && h("p", t("connection_lost")));
}

/**
 * Where the encounter stands: its round, or that it is a scene.
 * @param {Table} table
 */
export function moment({ view }) {
  return view.turn?.label ?? t(view.phase === "closed" ? "phase_closed" : "phase_scene");
}

/** @param {Table} table */
export function momentHead(table) {
  return [
    h("div.section-head", h("h2", moment(table))),
    facts(table.lexicon, table.view.details, table.view.combatants),
  ];
}

function preferences() {
  const draft = { language: language(), theme: recall().theme };
  const themes = [
    { id: "light", label: t("theme_light") },
    { id: "dark", label: t("theme_dark") },
  ];
  return openForm({
    title: t("preferences"),
    verb: t("save"),
    fields: () =>
      h(
        "div.fields",
        labelled(t("language"), select(draft, "language", LANGUAGES)),
        labelled(t("theme"), select(draft, "theme", orNone(themes, t("theme_auto")))),
      ),
    submit: async () => {
      remember((memory) => Object.assign(memory, draft));
      dispatchEvent(new HashChangeEvent("hashchange"));
    },
  });
}

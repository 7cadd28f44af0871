/** @import { Seat } from "arbitre-client/types" */
/** @import { Lobby } from "./campaign.js" */
import { invitation, isLocal, publicBase } from "../links.js";
import { language, t } from "../texts/index.js";
import { oneAtATime, openForm } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openDialog } from "../ui/shell.js";
import { fold, labelled, named, orNone, select } from "../ui/widgets.js";

export const TOKENS = "/v1/campaigns/{campaign_id}/seats/{seat_id}/tokens";
const CODES = "/v1/campaigns/{campaign_id}/seats/{seat_id}/codes";

/**
 * @param {Lobby} lobby
 * @param {Seat} seat
 * @param {string} token
 */
export async function showLinks(lobby, seat, token) {
  const { client, me } = lobby;
  const link = invitation(me.public_url, { token });
  // The link cannot be shown again, so it does not wait on a picture that fails to come.
  const drawing = await client
    .send("POST", "/v1/qr", { body: { text: link } })
    .then((response) => response.text())
    .catch(() => "");
  const src = `data:image/svg+xml,${encodeURIComponent(drawing)}`;
  const fields = [copyable(t("link"), link)];
  if (seat.role === "spectator") {
    fields.push(copyable(t("overlay_link"), invitation(me.public_url, { token, overlay: "" })));
  }
  const program = programFields(lobby, seat, token);
  const onclick = () => oneAtATime(fields, () => showCode(lobby, seat));
  await openDialog(t("link_for", { name: seat.name }), () =>
    h(
      "div.stack",
      drawing && h("img.qr", { src, alt: t("qr_code") }),
      fields.map((field) => field()),
      h("p.hint", t(seat.role === "spectator" ? "watch_hint" : "link_hint")),
      localWarning(link),
      h("div.buttons", h("button", { onclick }, icon("chat"), t("read_aloud"))),
      seat.role !== "player" && fold(t("for_a_program"), h("div.stack", program())),
    ),
  );
}

/**
 * What a bot or a tabletop's module needs to sit down.
 * @param {Lobby} lobby
 * @param {Seat} seat
 * @param {string} token
 */
export function showBridge(lobby, seat, token) {
  const link = copyable(t("link"), invitation(lobby.me.public_url, { token }));
  const program = programFields(lobby, seat, token);
  return openDialog(t("link_for", { name: seat.name }), () =>
    h("div.stack", link(), program(), h("p.hint", t("link_hint"))),
  );
}

/**
 * @param {Lobby} lobby
 * @param {Seat} seat
 */
export async function showCode({ client, me, where }, seat) {
  const { code, expires_at } = await client.post(CODES, { ...where, seat_id: seat.id });
  const base = publicBase(me.public_url);
  const time = new Date(expires_at).toLocaleTimeString(language(), { timeStyle: "short" });
  await openDialog(t("code_for", { name: seat.name }), () =>
    h(
      "div.stack",
      h("p.spoken-code", { translate: "no" }, code),
      h("p", t("code_how", { address: base.replace(/\/$/, "") })),
      h("p.hint", t("code_hint", { time })),
      localWarning(base),
    ),
  );
}

/**
 * @param {Lobby} lobby
 * @param {Seat} seat
 * @param {string} token
 */
function programFields({ me }, { role }, token) {
  const base = publicBase(me.public_url);
  const fields = [
    ...(role === "gm" ? [copyable(t("foundry_manifest"), `${base}foundry/module.json`)] : []),
    copyable(t("service_address"), base.replace(/\/$/, "")),
    copyable(t("api_token"), token),
  ];
  return () => fields.map((field) => field());
}

/** @param {string} address */
function localWarning(address) {
  return isLocal(address) && h("p.refusal", t("local_only"));
}

/**
 * @param {string} label
 * @param {string} value
 */
function copyable(label, value) {
  let copied = false;
  const onclick = async (/** @type {HTMLElement} */ button) => {
    button.parentElement?.querySelector("input")?.select();
    // A page on plain HTTP has no `navigator.clipboard`.
    copied = document.execCommand("copy");
  };
  return () =>
    h(
      "div.row",
      labelled(label, h("input", { readonly: true, value })),
      h("button", { onclick }, t(copied ? "copied" : "copy")),
    );
}

/**
 * A code that ties a seat, or for the GM a channel, to the Discord bot.
 * @param {Lobby} lobby
 */
export function linkDiscord({ client, gm, seats, where }) {
  const draft = { seat: gm ? undefined : seats[0].id };
  const seated = named(seats.filter(({ role, revoked }) => role !== "spectator" && !revoked));
  const choices = gm ? orNone(seated, t("discord_channel")) : seated;
  const submit = async () => {
    const body = draft.seat ? draft : { channel: true };
    const { code } = await client.post("/v1/campaigns/{campaign_id}/discord/codes", where, body);
    // Discord may post a pasted command as a message, for the whole channel to read.
    const field = copyable(t("discord_code_label"), code);
    const caution = () => !draft.seat && h("p.hint", t("discord_yours"));
    openDialog(t("discord"), () => h("div.stack", h("p", t("discord_type")), field(), caution()));
  };
  const fields = () => labelled(t("discord_for"), select(draft, "seat", choices));
  return openForm({ title: t("discord"), verb: t("discord_code"), fields, submit });
}

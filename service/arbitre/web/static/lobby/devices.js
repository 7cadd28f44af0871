/** @import { Schemas, Seat } from "arbitre-client/types" */
/** @import { Lobby } from "./campaign.js" */
import { deviceName, remember } from "../device.js";
import { go } from "../links.js";
import { language, t } from "../texts/index.js";
import { confirmThen, oneAtATime, openForm } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { attempt, openDialog } from "../ui/shell.js";
import { iconButton, labelled, textInput } from "../ui/widgets.js";
import { addButton, connectedMark, item, lastRequest } from "./parts.js";
import { showCode, showLinks, TOKENS } from "./sharing.js";

/** @typedef {Schemas["Token"]} Token */

const TOKEN = "/v1/campaigns/{campaign_id}/seats/{seat_id}/tokens/{token_id}";

/**
 * Lists a seat's links, to add, replace and revoke them.
 * @param {Lobby} lobby
 * @param {Seat} seat
 */
export async function manageLinks(lobby, seat) {
  const links = new Links(lobby, seat);
  await links.read();
  const stop = lobby.alsoRead(() => links.read());
  await openDialog(lobby.gm ? t("links_of", { name: seat.name }) : t("my_devices"), () =>
    links.draw(),
  );
  stop();
}

/** The links of one seat. To the service, each is a token. */
class Links {
  /** @type {Token[]} */
  #tokens = [];
  #lobby;
  #seat;
  #where;

  /**
   * @param {Lobby} lobby
   * @param {Seat} seat
   */
  constructor(lobby, seat) {
    this.#lobby = lobby;
    this.#seat = seat;
    this.#where = { ...lobby.where, seat_id: seat.id };
  }

  async read() {
    this.#tokens = await this.#lobby.client.list(TOKENS, this.#where);
  }

  draw() {
    const readAloud = () => oneAtATime(this, () => showCode(this.#lobby, this.#seat));
    const rows = this.#tokens.map((token) => this.#row(token));
    return h(
      "div.stack",
      rows.length ? h("ul.items", rows) : h("p.empty", t("no_link")),
      h(
        "div.buttons",
        h("button.primary", { onclick: readAloud }, icon("chat"), t("read_aloud")),
        addButton(t("new_link"), () => this.#add()),
      ),
      rows.length > 0 &&
        h(
          "div.lost",
          h("p.hint", t("lost_hint")),
          h("button", { onclick: () => this.#replace() }, t("replace_link")),
        ),
    );
  }

  /** @param {Token} token */
  #row(token) {
    const { me, presence } = this.#lobby;
    const name = token.label ?? t("link");
    const live = presence?.tokens.includes(token.id) && t("connected");
    const state = token.id === me.token_id ? t("this_device") : live;
    const made = t("link_made", { when: when(token.created_at) });
    return item({
      key: token.id,
      name: [name, state && connectedMark(state)],
      notes: [made, token.expires_at && t("link_expires", { when: when(token.expires_at) })],
      tools: iconButton("trash", `${t("revoke_named", { name })} (${made})`, () =>
        this.#revoke(token),
      ),
    });
  }

  #add() {
    const draft = { label: undefined };
    const props = { maxlength: 200, placeholder: t("link_label_example") };
    return openForm({
      title: t("new_link"),
      verb: t("create_link"),
      fields: () => labelled(t("link_label"), textInput(draft, "label", props)),
      submit: (once) => this.#share(draft, once),
    });
  }

  #replace() {
    const own = this.#seat.id === this.#lobby.me.seat.id;
    const warning = t(own ? "replace_own_warning" : "replace_warning", { name: this.#seat.name });
    return confirmThen(t("replace_link"), warning, async (once) => {
      if (own) await this.#changeOwn();
      await this.#share({ replace: true }, once);
    });
  }

  /** The lost phone may hold the very link that this device does, which replacing would spare. */
  async #changeOwn() {
    const lobby = this.#lobby;
    const { token } = await lobby.client.post(TOKENS, this.#where, { label: deviceName() });
    lobby.useToken(token);
  }

  /**
   * @param {{ label?: string, replace?: boolean }} body
   * @param {{ key: string }} once
   */
  async #share(body, once) {
    const lobby = this.#lobby;
    const { token } = await lobby.after(lobby.client.post(TOKENS, this.#where, body, once));
    attempt(() => showLinks(lobby, this.#seat, token));
  }

  /** @param {Token} token */
  #revoke({ id }) {
    const lobby = this.#lobby;
    const revoke = () => lobby.client.delete(TOKEN, { ...this.#where, token_id: id });
    if (id !== lobby.me.token_id) {
      return confirmThen(t("revoke"), t("revoke_link_warning"), () => lobby.after(revoke()));
    }
    const warning = t(lobby.gm ? "lock_out_gm_warning" : "lock_out_warning");
    return confirmThen(t("lock_out"), warning, async () => {
      await lastRequest(revoke());
      remember(({ seats }) => delete seats[this.#seat.id]);
      go({ home: "" });
    });
  }
}

/** @param {string} instant */
function when(instant) {
  return new Date(instant).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
}

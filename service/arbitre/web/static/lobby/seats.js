/** @import { Character, Seat } from "arbitre-client/types" */
/** @import { Seated } from "../lexicon.js" */
/** @import { Props } from "../ui/dom.js" */
/** @import { Lobby } from "./campaign.js" */
import { recall, remember } from "../device.js";
import { seal } from "../table/combatants.js";
import { number, t } from "../texts/index.js";
import { confirmThen, oneAtATime, openForm } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { attempt } from "../ui/shell.js";
import { checkbox, fold, iconButton, labelled, orNone, select, textInput } from "../ui/widgets.js";
import { manageLinks } from "./devices.js";
import { addButton, connectedMark, item, shelf } from "./parts.js";
import { showBridge, showLinks, TOKENS } from "./sharing.js";

const SEATS = "/v1/campaigns/{campaign_id}/seats";
const SEAT = "/v1/campaigns/{campaign_id}/seats/{seat_id}";

/** @param {Seated} seated */
export async function playerSeats({ client, me }) {
  return (await client.list(SEATS, { campaign_id: me.campaign.id })).filter(plays);
}

/** @param {Seat} seat */
export function plays({ role, revoked }) {
  return role === "player" && !revoked;
}

/**
 * A seat's name, which says so if nobody can sit there any more.
 * @param {Lobby} lobby
 * @param {string | null} id
 */
export function seatName({ seats }, id) {
  const seat = seats.find((each) => each.id === id);
  return seat?.revoked ? t("seat_revoked", { name: seat.name }) : seat?.name;
}

/** @param {Lobby} lobby */
export function seatShelf(lobby) {
  const revoked = lobby.seats
    .filter((seat) => seat.revoked)
    .map(({ id, name, role }) => item({ key: id, name, notes: [t(`role_${role}`), t("revoked")] }));
  const summary = t("revoked_seats", { count: revoked.length });
  return shelf({
    title: t("seats"),
    empty: "",
    rows: lobby.seats.filter(({ revoked }) => !revoked).map((seat) => row(lobby, seat)),
    tools: [
      addButton(t("invite"), () => invite(lobby), !lobby.seats.some(plays)),
      addButton(t("spectator_link"), () => oneAtATime(lobby, () => shareWithAudience(lobby))),
      addButton(t("gm_seat"), () => addGmSeat(lobby, "gm_seat", showLinks)),
      addButton(t("bridge_seat"), () => addGmSeat(lobby, "bridge_seat", showBridge)),
    ],
    after: revoked.length > 0 && h("div.revoked-seats", fold(summary, h("ul.items", revoked))),
  });
}

/**
 * The same link each time, for as long as it works.
 * @param {Lobby} lobby
 */
async function shareWithAudience(lobby) {
  const { client, me } = lobby;
  let link = recall().seats[me.seat.id]?.audience;
  let seat = audienceOf(lobby);
  if (seat) {
    const where = { ...lobby.where, seat_id: seat.id };
    const working = (await client.list(TOKENS, where)).some(({ id }) => id === link?.id);
    if (!link || !working) link = await client.post(TOKENS, where);
  } else {
    const body = /** @type {const} */ ({ name: t("audience"), role: "spectator" });
    // A seat's first token has the seat's id.
    seat = link = await lobby.after(client.post(SEATS, lobby.where, body));
  }
  const audience = { id: link.id, token: link.token };
  remember(({ seats }) => Object.assign(seats[me.seat.id] ?? {}, { audience }));
  await showLinks(lobby, seat, link.token);
}

/** @param {Lobby} lobby */
function audienceOf({ seats }) {
  return seats.find(({ role, revoked }) => role === "spectator" && !revoked);
}

/**
 * Spectators are counted together, so their number is shown on the first of their seats.
 * @param {Lobby} lobby
 * @param {Seat} seat
 */
function attendance(lobby, seat) {
  const { me, presence } = lobby;
  if (seat.id === me.seat.id) return t("you");
  if (presence?.seats.includes(seat.id)) return t("connected");
  const count = seat === audienceOf(lobby) && presence?.spectators;
  return count ? t("watching", { count: number(count) }) : "";
}

/**
 * @param {Lobby} lobby
 * @param {Seat} seat
 */
function row(lobby, seat) {
  const { client } = lobby;
  const { id, name, role, dice } = seat;
  const where = { ...lobby.where, seat_id: id };
  const present = attendance(lobby, seat);
  const links = () => oneAtATime(lobby, () => manageLinks(lobby, seat));
  const edit = () => {
    const draft = { name, manual: dice === "manual" };
    const submit = () => lobby.after(client.patch(SEAT, where, settingsOf(draft)));
    return openForm({
      title: name,
      verb: t("save"),
      fields: () => seatFields(draft, role),
      submit,
    });
  };
  const revoke = () =>
    confirmThen(t("revoke"), t("revoke_warning", { name }), () =>
      lobby.after(client.delete(SEAT, where)),
    );
  return item({
    key: id,
    before: seal(name),
    name: [name, present && connectedMark(present)],
    notes: [
      t(`role_${role}`),
      role !== "spectator" && !present && t("not_connected"),
      dice === "manual" && t("real_dice"),
    ],
    tools: [
      iconButton("code", t("links_of", { name }), links),
      iconButton("edit", t("edit_named", { name }), edit),
      id !== lobby.me.seat.id && iconButton("trash", t("revoke_named", { name }), revoke),
    ],
  });
}

/**
 * @param {Props} draft
 * @param {Seat["role"]} role
 */
function seatFields(draft, role) {
  return [
    labelled(t("name"), textInput(draft, "name", { required: true })),
    role !== "spectator" && checkbox(draft, "manual", t("rolls_real_dice")),
  ];
}

/**
 * @param {Props} draft
 * @returns {Pick<Seat, "name" | "dice">}
 */
function settingsOf({ name, manual }) {
  return { name, dice: manual ? "manual" : "service" };
}

/**
 * @param {Lobby} lobby
 * @param {"gm_seat" | "bridge_seat"} purpose
 * @param {typeof showLinks} share
 */
function addGmSeat(lobby, purpose, share) {
  const draft = { name: "" };
  return openForm({
    title: t(purpose),
    verb: t("create_link"),
    fields: () => [
      labelled(t("name"), textInput(draft, "name", { required: true })),
      h("p.hint", t(`${purpose}_hint`)),
    ],
    submit: async (once) => {
      const creation = lobby.client.post(SEATS, lobby.where, { ...draft, role: "gm" }, once);
      const seat = await lobby.after(creation);
      attempt(() => share(lobby, seat, seat.token));
    },
  });
}

/**
 * A pc that an encounter holds changes hands there.
 * @param {Lobby} lobby
 * @param {Character} character
 * @param {string} seat
 */
async function handOver({ client, where }, { id, encounter }, seat) {
  if (!encounter) {
    const path = "/v1/campaigns/{campaign_id}/characters/{character_id}";
    return client.patch(path, { ...where, character_id: id }, { seat });
  }
  const view = await client.get("/v1/encounters/{encounter_id}", { encounter_id: encounter });
  const target = view.combatants.find(({ character }) => character === id)?.id ?? id;
  return client.command(encounter, { command: { type: "edit", target, seat } });
}

/**
 * A seat, and a character to go with it.
 * @param {Lobby} lobby
 */
function invite(lobby) {
  const { client, where, characters } = lobby;
  const seated = lobby.seats.filter(plays).map(({ id }) => id);
  const free = characters.filter(({ kind, seat }) => kind === "pc" && !seated.includes(seat ?? ""));
  const samples = lobby.lexicon.game.samples.filter(
    ({ kind, name }) => kind === "pc" && !characters.some((each) => each.name === name),
  );
  const choices = [
    ...free.map((character) => ({
      label: character.name,
      id: (/** @type {string} */ seat) => handOver(lobby, character, seat),
    })),
    ...samples.map(({ name, kind, sheet }) => ({
      label: t("sample", { name }),
      id: (/** @type {string} */ seat) =>
        client.post("/v1/campaigns/{campaign_id}/characters", where, { name, kind, sheet, seat }),
    })),
  ];
  /** @type {Props} */
  const draft = {};
  return openForm({
    title: t("invite"),
    verb: t("create_link"),
    fields: () => [
      seatFields(draft, "player"),
      labelled(t("plays"), select(draft, "give", orNone(choices, t("choose_later")))),
    ],
    submit: async (once) => {
      const seat = await client.post(SEATS, where, { ...settingsOf(draft), role: "player" }, once);
      // The seat exists now, so its link is shown whatever becomes of the character.
      await attempt(() => lobby.after(draft.give?.(seat.id)));
      attempt(() => showLinks(lobby, seat, seat.token));
    },
  });
}

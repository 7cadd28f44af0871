/** @import { LibraryEntry } from "arbitre-client/types" */
/** @import { Lobby } from "../lobby/campaign.js" */
/** @import { Props } from "../ui/dom.js" */
import { Problem } from "arbitre-client";
import { same } from "../forms/conflicts.js";
import { idFor } from "../forms/ids.js";
import { inWords, resolve } from "../forms/schema.js";
import { addButton, item, shelf } from "../lobby/parts.js";
import { t } from "../texts/index.js";
import { confirmThen, oneAtATime, openForm } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { pickFrom } from "../ui/search.js";
import { checkbox, fileButton, iconButton, labelled, select } from "../ui/widgets.js";
import { EntryForm, wordsInput } from "./entry_form.js";
import { Latest } from "./latest.js";
import { kindName, Library } from "./library.js";

const ENTRIES = "/v1/campaigns/{campaign_id}/library";
const ENTRY = "/v1/campaigns/{campaign_id}/library/{kind}/{entry_id}";

/** @type {WeakMap<Lobby, Latest<LibraryEntry[]>>} */
const lists = new WeakMap();

/**
 * The campaign's own entries, for a game that has a library.
 * @param {Lobby} lobby
 */
export function entryShelf(lobby) {
  const { client, lexicon, where } = lobby;
  if (!lobby.gm || !lexicon.game.library) return null;
  const list = lists.get(lobby) ?? new Latest(() => client.list(ENTRIES, where));
  lists.set(lobby, list);
  const thenList = (/** @type {Promise<unknown>} */ change) => change.finally(() => list.forget());
  /** @param {LibraryEntry} [entry] */
  const write = (entry) => thenList(oneAtATime(lobby, () => writeEntry(lobby, entry)));
  const rows = (list.read() ?? []).map((entry) => {
    const { kind, id, label: name, description } = entry;
    const remove = () =>
      confirmThen(t("delete"), t("delete_entry_warning", { name }), () =>
        client.delete(ENTRY, { ...where, kind, entry_id: id }),
      );
    return item({
      key: `${kind}/${id}`,
      name,
      notes: [kindName(lexicon, kind), description],
      tools: [
        iconButton("edit", t("edit_named", { name }), () => write(entry)),
        iconButton("trash", t("delete_named", { name }), () => thenList(remove())),
      ],
    });
  });
  return shelf({
    title: t("house_rules"),
    empty: t(list.answer ? "no_entry" : "reading"),
    rows,
    tools: [
      list.problem && list.trouble(lexicon),
      addButton(t("write_entry"), () => write()),
      fileButton(t("import_entries"), (file) => thenList(importEntries(lobby, file))),
    ],
  });
}

/**
 * @param {Lobby} lobby
 * @param {LibraryEntry} [listed] Without one, it makes a new one.
 */
async function writeEntry(lobby, listed) {
  const { client, lexicon, where } = lobby;
  const address = { ...where, kind: listed?.kind, entry_id: listed?.id };
  const [library, stored] = await Promise.all([
    Library.read(lobby),
    listed && client.get(ENTRY, address),
  ]);
  const form = new EntryForm(lobby, library);
  const shapeOf = (/** @type {string} */ kind) =>
    resolve(library.schema.properties[kind], library.schema).properties;
  const kinds = Object.keys(library.schema.properties);
  /** @type {Props} */
  let entry = structuredClone(stored?.rules) ?? {
    kind: kinds.find((kind) => "modifiers" in shapeOf(kind)) ?? kinds[0],
  };
  const opened = structuredClone(entry);

  // With an id that the library has, it would take that entry's place.
  const taken = [...library.entries.values()].map(({ id }) => id);
  const written = () => {
    const own = Object.entries(entry).filter(([name]) => name in shapeOf(entry.kind));
    const id = stored?.id ?? idFor(inWords(entry.label) ?? "", taken);
    return { ...Object.fromEntries(own), id };
  };
  const preview = new Latest(
    (body) => client.post(`${ENTRIES}/preview`, where, asFile(body)),
    written,
  );
  const copy = async () => {
    const model = await pickFrom(t("copy_entry"), library.choices(kinds));
    if (!model) return;
    entry = { ...(await library.rulesOf(model)), label: entry.label, page: undefined };
  };
  const fields = () => [
    h(
      "div.fields",
      wordsInput({ holder: entry, name: "label", label: t("name"), required: true }),
      !stored &&
        labelled(
          form.lexicon.label("field", "kind"),
          select(
            entry,
            "kind",
            kinds.map((id) => ({ id, label: kindName(lexicon, id) })),
          ),
        ),
    ),
    !stored &&
      Object.keys(entry).every((name) => ["kind", "label"].includes(name)) &&
      h("div.buttons", h("button", { onclick: copy }, t("copy_entry"))),
    form.draw(entry),
    stored && h("p.hint", t("entry_copies")),
  ];
  const status = () => {
    const description = preview.read()?.description;
    return h(
      "div.so-far",
      { "aria-busy": preview.pending, tabindex: 0 },
      preview.trouble(form.lexicon) ||
        h("p.described", { role: "status" }, description || t("entry_does_nothing")),
    );
  };
  let etag = stored?.etag;
  const submit = async (/** @type {{ key: string }} */ once) => {
    const body = asFile(written());
    try {
      return await (stored
        ? client.put(ENTRY, address, body, { etag })
        : client.post(ENTRIES, where, body, once));
    } catch (error) {
      if (!(error instanceof Problem && error.status === 412)) throw error;
      ({ etag } = await client.get(ENTRY, address));
      throw new Problem({ status: 412, code: error.code, detail: t("entry_changed") });
    }
  };
  return openForm({
    title: stored?.label ?? t("write_entry"),
    verb: t("save"),
    fields,
    status,
    changed: () => !same(entry, opened),
    submit,
    lexicon: form.lexicon,
  });
}

/**
 * @param {Lobby} lobby
 * @param {File} file
 */
function importEntries({ client, where }, file) {
  const options = { update: true };
  return openForm({
    title: t("import_entries"),
    verb: t("import"),
    fields: () => [h("p.lead", file.name), checkbox(options, "update", t("import_entries_update"))],
    submit: (once) => client.post(`${ENTRIES}/import`, { ...where, ...options }, file, once),
  });
}

/** @param {Props} entry */
function asFile(entry) {
  return new Blob([JSON.stringify(entry)], { type: "application/json" });
}

/** @import { CharacterPreview, Schemas } from "arbitre-client/types" */
/** @import { Seated } from "../lexicon.js" */
/** @import { Child, Props } from "../ui/dom.js" */
/** @import { Findable } from "../ui/search.js" */
import { same } from "../forms/conflicts.js";
import { pickButton } from "../forms/picking.js";
import { SheetPage } from "../sheet/page.js";
import { facts } from "../table/combatants.js";
import { number, signed, t } from "../texts/index.js";
import { openForm } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { pickFrom, Search } from "../ui/search.js";
import { openDialog } from "../ui/shell.js";
import { adder, labelled, part, remover, textInput } from "../ui/widgets.js";
import { Latest } from "./latest.js";
import { Library } from "./library.js";

/**
 * @typedef {Schemas["CreationMenu"]} Menu
 * @typedef {Schemas["CreationPick"] & Findable} Pick
 */

/**
 * Choices that are made from the menus of a preview, which prices and checks each of them.
 * @template {CharacterPreview} P
 */
export class Menus {
  /** @type {Props} */
  choices = {};
  /** @type {Map<string, string>} What each value was called when it was picked. */
  #names = new Map();
  #page = new SheetPage({ refusal: () => null, roll() {} });
  #lexicon;
  #library;
  #root;

  /**
   * @param {Seated} seated
   * @param {(choices: Props) => Promise<P>} preview
   * @param {string} [root] Where the choices are in a preview's request.
   */
  constructor(seated, preview, root = "") {
    this.#lexicon = seated.lexicon;
    this.#library = new Latest(() => Library.read(seated));
    this.#root = root;
    /** @type {Latest<P>} */
    this.preview = new Latest(preview, () => this.choices);
  }

  get begun() {
    return Object.values(this.choices).flat().length > 0;
  }

  /** @param {Child} [before] More fields, above the menus. */
  draw(before) {
    const preview = this.#read();
    const trouble = this.preview.trouble(this.#lexicon);
    if (!preview) return [before, trouble];
    const { menus, costs, problems } = preview;
    const isPlaced = (/** @type {{ pointer: string }} */ problem) =>
      menus.some(({ pointer }) => `${problem.pointer}/`.startsWith(`${pointer}/`));
    const gains = costs.filter(({ pointer }) => !pointer);
    return h(
      "div.making",
      { "aria-busy": this.preview.pending },
      h(
        "div.stack",
        before,
        menus.map((menu) =>
          h("div", { key: menu.pointer }, menu.several ? this.#several(menu) : this.#single(menu)),
        ),
        remarks(problems.filter((each) => !isPlaced(each) && this.begun && !this.#isAhead(each))),
        trouble,
      ),
      h(
        "section.outcome",
        { "aria-label": t("outcome") },
        h("h3.eyebrow", t("outcome")),
        gains.length > 0 &&
          h(
            "ul.gains",
            gains.map(({ text }) => h("li", text)),
          ),
        preview.view && this.#page.draw(withoutTaps(preview.view), { tools: null, banner: null }),
      ),
    );
  }

  /** What is left to spend. */
  budget() {
    const left = this.preview.answer?.left;
    return (
      left !== undefined &&
      h(
        "p.left-to-spend",
        { role: "status", "data-over": left < 0 },
        h("b", number(left)),
        " ",
        t("left_to_spend"),
      )
    );
  }

  #read() {
    this.#library.read();
    const preview = this.preview.read();
    if (!preview || this.preview.pending || this.preview.problem) return preview;
    // A choice goes with its menu, as a school's picks do when another school is taken.
    const paths = preview.menus.map(({ pointer }) => this.#path(pointer));
    for (const [field, value] of Object.entries(this.choices)) {
      const own = paths.filter(([name]) => name === field);
      if (!own.length) delete this.choices[field];
      else if (own[0].length > 1) value.splice(own.length);
    }
    return this.preview.read();
  }

  /** @param {string} pointer */
  #path(pointer) {
    return pointer.slice(this.#root.length + 1).split("/");
  }

  /**
   * Whether a problem is that of a list's later pick, whose menu is yet to come.
   * @param {{ pointer: string }} problem
   */
  #isAhead({ pointer }) {
    const [field, index] = this.#path(pointer);
    return Number(index) >= (this.choices[field]?.length ?? 0);
  }

  /** @param {string} pointer */
  #problemsAt(pointer) {
    return this.preview.answer?.problems.filter((each) => each.pointer === pointer) ?? [];
  }

  /**
   * @param {Menu} menu
   * @param {Menu} [first] The same menu as it first was, whose groups keep their order.
   * @returns {Pick[]}
   */
  #picks({ picks }, first) {
    const groups = [...new Set([...(first?.picks ?? []), ...picks].map(({ group }) => group))];
    const entries = this.#library.answer?.entries;
    const order = (/** @type {Pick} */ pick) =>
      Number(Boolean(pick.obstacle)) * groups.length + groups.indexOf(pick.group);
    return picks
      .map((pick) => ({
        ...pick,
        label: pick.open ? `${pick.label}…` : pick.label,
        description: entries?.get(pick.entry ?? "")?.description,
        aside: pick.cost === null ? (pick.entry ? pick.group : null) : price(pick.cost),
      }))
      .sort((one, other) => order(one) - order(other));
  }

  /**
   * Resolves to what is sent for a pick, or to undefined if it needs a name that is not given.
   * @param {Pick} pick
   */
  async #valueOf({ value, label, open }) {
    const name = open ? await askName(label) : "";
    if (name === undefined) return undefined;
    this.#names.set(value + name, name || label);
    return value + name;
  }

  /** @param {Menu} menu */
  #single(menu) {
    const [field, index] = this.#path(menu.pointer);
    const value = index ? this.choices[field]?.[index] : this.choices[field];
    const choose = async () => {
      await this.#library.settled().catch(() => {});
      const pick = await pickFrom(menu.label, this.#picks(menu));
      const picked = pick && (await this.#valueOf(pick));
      if (picked && index) (this.choices[field] ??= [])[index] = picked;
      else if (picked) this.choices[field] = picked;
    };
    const clear = value && !index && remover(menu.label, () => delete this.choices[field]);
    return [
      pickButton(menu.label, value && this.#names.get(value), choose, clear),
      value && remarks(this.#problemsAt(menu.pointer)),
    ];
  }

  /** @param {Menu} menu */
  #several(menu) {
    return part(menu.pointer, menu.label, [
      this.#basket(menu),
      remarks(this.#problemsAt(menu.pointer)),
      adder(t("add"), () => this.#browse(menu.pointer)),
    ]);
  }

  /**
   * What has been picked from a menu.
   * @param {Menu} menu
   * @param {number} [from] Negative for only the last ones.
   */
  #basket({ pointer }, from) {
    const [field] = this.#path(pointer);
    /** @type {string[]} */
    const values = this.choices[field] ?? [];
    const lines = values.map((value, index) => {
      const at = `${pointer}/${index}`;
      const { answer, answered } = this.preview;
      const isPriced = same(values.slice(0, index + 1), answered?.[field]?.slice(0, index + 1));
      const paid = isPriced ? answer?.costs.find((each) => each.pointer === at) : undefined;
      const name = paid?.text ?? this.#names.get(value) ?? "";
      return h(
        "li.row",
        h("div", name, isPriced && remarks(this.#problemsAt(at))),
        remover(name, () => (this.choices[field] = values.toSpliced(index, 1))),
      );
    });
    return lines.length > 0 && h("ul.basket", lines.slice(from));
  }

  /**
   * A menu that stays open for one pick after another, with what they come to.
   * @param {string} pointer
   */
  #browse(pointer) {
    /** @type {Search<Pick>} */
    const search = new Search();
    const [field] = this.#path(pointer);
    const find = () => this.#read()?.menus.find((each) => each.pointer === pointer);
    /** @type {Props} */
    const before = this.preview.answer?.details ?? {};
    const moved = () => {
      const details = Object.entries(this.preview.answer?.details ?? {});
      const isNew = (/** @type {[string, unknown]} */ [name, value]) =>
        typeof value === "number" && value !== before[name];
      return facts(this.#lexicon, /** @type {any} */ (Object.fromEntries(details.filter(isNew))));
    };
    const add = async (/** @type {Pick} */ pick) => {
      const value = await this.#valueOf(pick);
      if (value) this.choices[field] = [...(this.choices[field] ?? []), value];
    };
    const first = find();
    return openDialog(first?.label ?? "", (close) => {
      const menu = find();
      return [
        menu && search.draw(this.#picks(menu, first), add, { focus: true }),
        h(
          "div.dialog-foot",
          h(
            "div.so-far",
            { "aria-busy": this.preview.pending, tabindex: 0 },
            menu && this.#basket(menu, -1),
            moved(),
            remarks(this.#problemsAt(pointer)),
            this.preview.trouble(this.#lexicon),
          ),
          this.budget(),
          h("button.primary", { onclick: close }, t("done")),
        ),
      ];
    });
  }
}

/**
 * Nobody rolls from a sheet that is not saved.
 * @param {Schemas["SheetView"]} view
 */
function withoutTaps(view) {
  return JSON.parse(JSON.stringify(view), (key, value) => (key === "tap" ? null : value));
}

/** @param {number} cost What adds to the budget is a gain. */
function price(cost) {
  return cost < 0 ? signed(-cost) : number(cost);
}

/** @param {{ detail: string }[]} problems */
function remarks(problems) {
  return problems.map(({ detail }) => h("p.remark", detail));
}

/** @param {string} title */
function askName(title) {
  /** @type {{ name?: string }} */
  const typed = {};
  return openForm({
    title,
    verb: t("add"),
    fields: () => labelled(t("name"), textInput(typed, "name", { required: true, maxlength: 60 })),
    submit: async () => typed.name?.trim(),
  });
}

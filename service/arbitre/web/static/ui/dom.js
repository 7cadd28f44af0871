/**
 * Screens are functions that describe elements, and `patch` makes the page match. Elements that
 * stay keep their focus and what was typed in them. A string only ever becomes a text node.
 *
 * @typedef {Record<string, any>} Props
 * @typedef {Tag | string | number | boolean | null | undefined | Children} Child
 * @typedef {Child[]} Children
 */

const SVG = "http://www.w3.org/2000/svg";
// A user changes these, so they are compared with the element and not with the last description.
const LIVE = ["value", "checked", "selected"];

class Tag {
  /** @type {Props} */
  props = {};
  /** @type {(Tag | string)[]} */
  children = [];

  /** @param {string} selector */
  constructor(selector) {
    this.selector = selector;
  }

  get identity() {
    return `${this.selector}#${this.props.key ?? ""}`;
  }
}

/** @type {WeakMap<Node, Tag>} */
const described = new WeakMap();

/**
 * `h("p.note", {title}, "Text")`. `key` tells siblings apart, `style` holds custom properties,
 * `mounted` gets the element once it is in the page, and `on…` listens.
 * @param {string} selector
 * @param {...(Child | Props)} parts
 */
export function h(selector, ...parts) {
  const tag = new Tag(selector);
  for (const part of /** @type {unknown[]} */ (parts).flat(Infinity)) {
    if (part instanceof Tag) tag.children.push(part);
    else if (part && typeof part === "object") Object.assign(tag.props, part);
    else if (part === 0 || (part && part !== true)) tag.children.push(String(part));
  }
  return tag;
}

/**
 * @param {Element} root
 * @param {Child} content
 * @param {(handle: () => unknown) => void} dispatch Runs every listener.
 */
export function patch(root, content, dispatch) {
  /** @type {(() => void)[]} */
  const afterwards = [];

  /**
   * @param {Element} parent
   * @param {(Tag | string)[]} wanted
   */
  function fill(parent, wanted) {
    /** @type {Map<string, ChildNode[]>} */
    const spare = new Map();
    for (const node of parent.childNodes) {
      const identity = described.get(node)?.identity ?? "";
      spare.set(identity, [...(spare.get(identity) ?? []), node]);
    }
    const kept = wanted.map((each) => spare.get(each instanceof Tag ? each.identity : "")?.shift());
    for (const node of [...spare.values()].flat()) node.remove();
    let next = parent.firstChild;
    wanted.forEach((each, index) => {
      const node = kept[index] ?? create(each, parent);
      if (each instanceof Tag) update(/** @type {HTMLElement} */ (node), each);
      else if (node.nodeValue !== each) node.nodeValue = each;
      if (node === next) next = next.nextSibling;
      else parent.insertBefore(node, next);
    });
  }

  /**
   * @param {HTMLElement} element
   * @param {Tag} tag
   */
  function update(element, tag) {
    const before = described.get(element)?.props;
    described.set(element, tag);
    for (const name of Object.keys({ ...before, ...tag.props })) {
      const value = tag.props[name];
      if (name === "key" || LIVE.includes(name) || value === before?.[name]) continue;
      if (name === "mounted") afterwards.push(() => before || value(element));
      else if (name.startsWith("on")) listen(element, name, dispatch);
      else if (name === "style") restyle(element, before?.style, value);
      else setAttribute(element, name, value);
    }
    fill(element, tag.children);
    for (const name of LIVE.filter((name) => name in tag.props)) {
      const typing = name === "value" && element.matches("input:focus:not([type=range])");
      const changed = !before || Reflect.get(element, name) !== tag.props[name];
      if (changed && !typing) Reflect.set(element, name, tag.props[name]);
    }
  }

  fill(root, h("", [content]).children);
  for (const callback of afterwards) callback();
}

/**
 * @param {Tag | string} wanted
 * @param {Element} parent
 */
function create(wanted, parent) {
  if (typeof wanted === "string") return document.createTextNode(wanted);
  const [name, ...classes] = wanted.selector.split(".");
  const drawn = name === "svg" || parent.namespaceURI === SVG;
  const element = drawn ? document.createElementNS(SVG, name) : document.createElement(name);
  if (classes.length) element.classList.add(...classes);
  if (name === "button") element.setAttribute("type", "button");
  return element;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {(handle: () => unknown) => void} dispatch
 */
function listen(element, name, dispatch) {
  Reflect.set(element, name, (/** @type {Event} */ event) => {
    if (name === "onsubmit") event.preventDefault();
    dispatch(() => described.get(element)?.props[name]?.(event.currentTarget, event));
  });
}

/**
 * The page's policy forbids `style` attributes, but not the style object.
 * @param {HTMLElement} element
 * @param {Props | undefined} before
 * @param {Props | undefined} after
 */
function restyle(element, before, after) {
  for (const name of Object.keys({ ...before, ...after })) {
    element.style.setProperty(name, after?.[name] ?? "");
  }
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value
 */
function setAttribute(element, name, value) {
  const spelled = name.startsWith("aria-") || typeof value !== "boolean";
  if (value == null || (value === false && !spelled)) element.removeAttribute(name);
  else element.setAttribute(name, spelled ? String(value) : "");
}

// Building DOM nodes. Strings become text nodes, so outside text can never become markup.

/** @typedef {Node | string | null | false | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * An element. Attributes named on… are listeners, and false or missing ones are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function button(attributes, ...children) {
  return el("button", { type: "button", class: "button", ...attributes }, ...children);
}

/**
 * A decorative picture from the sprite.
 * @param {string} id
 * @param {string} [className]
 */
export function picture(id, className) {
  return svg("svg", { class: className, "aria-hidden": "true" }, svg("use", { href: `#${id}` }));
}

/**
 * @param {string} icon
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function iconButton(icon, label, onclick) {
  const attributes = { class: "icon-button", "data-icon": icon, "aria-label": label, onclick };
  return button(attributes, picture(`icon-${icon}`));
}

/** Text for screen readers alone. */
export function spoken(/** @type {string} */ text) {
  return el("span", { class: "spoken" }, text);
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...present(children));
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Refill `parent` only when what it shows has changed. A live region then speaks only news.
 * @param {Element} parent
 * @param {unknown} data Everything that the content depends on, besides the language.
 * @param {() => Child[]} draw
 */
export function redraw(parent, data, draw) {
  const key = JSON.stringify([document.documentElement.lang, data]);
  if (drawnFrom.get(parent) === key) return;
  drawnFrom.set(parent, key);
  fill(parent, ...draw());
}

/**
 * Writing the same text again would cost a layout, and make a live region repeat itself.
 * @param {Element} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

/** @param {string} id */
export function buttonById(id) {
  return /** @type {HTMLButtonElement} */ (byId(id));
}

/**
 * @template {Element} T
 * @param {T} node
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (name.startsWith("aria-") && value === false) node.setAttribute(name, "false");
    else if (value !== false && value != null) node.setAttribute(name, String(value));
  }
  node.append(...present(children));
  return node;
}

/** @param {Child[]} children */
function present(children) {
  return /** @type {(Node | string)[]} */ (children.filter(Boolean));
}

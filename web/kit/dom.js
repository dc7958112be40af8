// Building DOM nodes. Strings become text nodes, so outside text can never become markup.

/**
 * @template {string} Selector
 * @param {Selector} selector Such as "p.note" or "div#rank.panel".
 * @param {Content[]} content
 */
export function el(selector, ...content) {
  const node = build((tag) => document.createElement(tag), selector, content);
  return /** @type {ElementOf<Selector>} */ (node);
}

/** @type {(selector: string, ...content: Content[]) => SVGElement} */
export const svg = (selector, ...content) =>
  build((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag), selector, content);

/**
 * @param {string} selector Its id and classes, such as "#next.button.primary".
 * @param {(() => unknown) | null} onclick
 * @param {Content[]} content
 */
export function button(selector, onclick, ...content) {
  const node = el(`button${selector}`, { type: "button" }, content);
  if (onclick) node.addEventListener("click", () => onclick());
  return /** @type {HTMLButtonElement} */ (node);
}

/** @type {(id: string, selector?: string) => SVGElement} A decorative picture from the sprite. */
export const picture = (id, selector = "") =>
  svg(`svg${selector}`, { "aria-hidden": true }, svg("use", { href: `#${id}` }));

/** @type {(icon: string, label: string, onclick: () => unknown) => HTMLButtonElement} */
export const iconButton = (icon, label, onclick) =>
  button(
    ".icon-button",
    onclick,
    { "data-icon": icon, "aria-label": label },
    picture(`icon-${icon}`),
  );

/** Text for screen readers alone. */
export const spoken = (/** @type {string} */ text) => el("span.spoken", text);

/** For the eye alone. */
export const unspoken = (/** @type {Content} */ content) =>
  el("span", { "aria-hidden": true }, content);

/** @type {(parent: Element, ...content: Content[]) => void} */
export const fill = (parent, ...content) =>
  parent.replaceChildren(.../** @type {(Node | string)[]} */ (flat(content)));

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Refill `parent` only when what it shows has changed. A live region then speaks only news.
 * @param {Element} parent
 * @param {unknown} data Everything that the content depends on, besides the language.
 * @param {() => Content} draw
 */
export function redraw(parent, data, draw) {
  const key = JSON.stringify([document.documentElement.lang, data]);
  if (drawnFrom.get(parent) === key) return;
  drawnFrom.set(parent, key);
  fill(parent, draw());
}

/**
 * Writing the same text again would cost a layout, and make a live region repeat itself.
 * @param {Element} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @type {(node: Element, state: string, isSo: boolean) => void} Such as "pressed". */
export const setAria = (node, state, isSo) => node.setAttribute(`aria-${state}`, String(isSo));

/**
 * @param {HTMLElement} node
 * @param {Record<string, string | number>} values For the style sheet.
 */
export function setVariables(node, values) {
  for (const [name, value] of Object.entries(values))
    node.style.setProperty(`--${name}`, `${value}`);
  return node;
}

/** Without scrolling the page. */
export function focusOn(/** @type {Element | null | undefined} */ node) {
  if (node instanceof HTMLElement) node.focus({ preventScroll: true });
}

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

export const buttonById = (/** @type {string} */ id) => /** @type {HTMLButtonElement} */ (byId(id));

/**
 * @template {Element} T
 * @param {(tag: string) => T} create
 * @param {string} selector
 * @param {Content[]} content
 */
function build(create, selector, content) {
  const [tag, ...parts] = selector.split(/(?=[.#])/);
  const node = create(tag);
  for (const part of parts) {
    if (part[0] === "#") node.id = part.slice(1);
    else node.classList.add(part.slice(1));
  }
  for (const each of flat(content)) {
    if (typeof each === "string" || each instanceof Node) node.append(each);
    else for (const [name, value] of Object.entries(each)) setAttribute(node, name, value);
  }
  return node;
}

/** @type {(node: Element, name: string, value: Attributes[string]) => void} */
function setAttribute(node, name, value) {
  const isLeftOut = value == null || (value === false && !name.startsWith("aria-"));
  if (typeof value === "function")
    node.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
  else if (!isLeftOut) node.setAttribute(name, String(value));
}

/** @type {(content: Content) => (Node | string | Attributes)[]} */
function flat(content) {
  return Array.isArray(content) ? content.flatMap(flat) : content ? [content] : [];
}

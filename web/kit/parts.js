// The small parts that sheets are made of.

import { button, el } from "./dom.js";
import { titleName } from "./phrases.js";

/** @typedef {(...content: Content[]) => HTMLElement} Part */

/** @type {Part} */
export const note = (...content) => el("p.note", content);
/** @type {Part} */
export const tag = (...content) => el("span.tag", content);
/** @type {Part} */
export const buttonRow = (...content) => el("div.buttons", content);
/** @type {Part} A line for what has just happened, which a screen reader speaks. */
export const status = (...content) => note({ role: "status" }, content);

/** @type {(label: string, ...content: Content[]) => HTMLElement} What is a tap away. */
export function folded(label, ...content) {
  const fold = el("details.folded", el("summary", label), content);
  // At the foot of a sheet, it would otherwise open out of sight.
  fold.ontoggle = () => fold.hasAttribute("open") && fold.scrollIntoView({ block: "nearest" });
  return fold;
}

/** @type {(name: string, label: string, onclick: () => unknown) => HTMLButtonElement} */
export const action = (name, label, onclick) =>
  button(".pill", onclick, { "data-action": name }, label);

/** @type {(title: Py.Title, label?: string) => HTMLElement} In the colour of its title. */
export const placed = (title, label = titleName(title)) =>
  el("span.placed", { "data-title": title }, label);

/**
 * A row to tap, in a list of class "options".
 * @param {string | null} id Its `data-option`.
 * @param {() => unknown} onclick
 * @param {string[]} lines Its name, and then what describes it.
 * @param {Content[]} extras
 */
export function option(id, onclick, [name, ...about], ...extras) {
  const words = el(
    "span",
    el("b", name),
    about.map((line) => el("small", line)),
  );
  return button(".option", onclick, { "data-option": id }, words, extras);
}

// Modal dialogs. Each exists only while it is open, so none goes stale or keeps cards in the DOM.

import { closeOnBack } from "./back.js";
import { button, el, focusOn, iconButton } from "./dom.js";
import { isHeld } from "./hold.js";
import { t } from "./i18n.js";

/** @type {Set<Dialog>} */
const open = new Set();

/** @template [Answer=any] */
export class Dialog {
  /** If so, the person is asked before it closes. */
  hasChanges = () => false;
  /** @type {(answer?: Answer) => void} */
  #resolve = () => {};
  /** @type {Promise<Answer | undefined>} Gives what it was closed with. */
  closed = new Promise((resolve) => {
    this.#resolve = resolve;
  });
  #forgetBack = closeOnBack(() => this.dismiss());

  /**
   * It opens at once. The focus goes to whatever has `data-focus`, or else to the body.
   * @param {string} name The element's id is "<name>-dialog".
   * @param {string} title
   * @param {Content} content
   * @param {Content} [buttons]
   */
  constructor(name, title, content, buttons) {
    const labelled = { "aria-labelledby": `${name}-heading` };
    const cross = iconButton("close", t("dialog.close"), () => this.dismiss());
    cross.dataset.tLabel = "dialog.close";
    this.heading = el(`h2#${name}-heading`, { tabindex: -1 }, title);
    this.body = el("div.dialog-body", { tabindex: 0, role: "group" }, labelled, content);
    this.root = el(
      "dialog",
      { id: `${name}-dialog` },
      labelled,
      el("div.dialog-head", this.heading, cross),
      this.body,
      el("div.dialog-foot.buttons", buttons),
    );
    if (this.body.querySelector(`#${name}-text`))
      this.root.setAttribute("aria-describedby", `${name}-text`);
    this.root.addEventListener("click", ({ target }) => {
      if (target === this.root && !isHeld(cross)) this.dismiss();
    });
    this.root.addEventListener("cancel", (event) => {
      if (event.target !== this.root || !event.cancelable) return;
      event.preventDefault();
      this.dismiss();
    });
    // A browser closes it regardless on a second Escape or Back.
    this.root.addEventListener("close", () => this.isOpen && this.dismiss());

    // A double tap on a button that waits for Python would open its dialog twice.
    for (const other of open) if (other.root.id === this.root.id) other.close();
    open.add(this);
    document.body.appendChild(this.root).showModal();
    focusOn(this.root.querySelector("[data-focus]") ?? this.body);
  }

  get isOpen() {
    return open.has(this);
  }

  /** @param {Answer} [answer] */
  close(answer) {
    if (!open.delete(this)) return;
    this.#forgetBack();
    this.root.close();
    this.root.remove();
    this.#resolve(answer);
  }

  /** Close it as the person would, who is asked first about any changes. */
  async dismiss() {
    if (!this.hasChanges()) return this.close();
    if (!this.root.open) this.root.showModal();
    if (await confirm("discard")) this.close();
  }
}

export const FOCUS = { "data-focus": true };

export function closeDialogs() {
  for (const dialog of [...open].reverse()) dialog.close();
}

/** Resolves once all are closed, which the person may put off in order to keep their changes. */
export async function dismissDialogs() {
  for (const dialog of [...open].reverse()) await dialog.dismiss();
  await dialogsClosed();
}

export async function dialogsClosed() {
  while (open.size) await Promise.all([...open].map((dialog) => dialog.closed));
}

/** @type {(title: string, text: Content) => Promise<void>} */
export function tell(title, text) {
  const ok = button(".button.primary", () => dialog.close(), FOCUS, t("dialog.ok"));
  /** @type {Dialog} */
  const dialog = new Dialog("message", title, el("div#message-text", text), ok);
  return dialog.closed;
}

/**
 * @param {string} name The texts are under "confirm.<name>".
 * @param {Content} [content] Shown in place of the question's own text.
 * @param {string} [style] Plain, where the person has more likely come to read than to say yes.
 */
export async function confirm(name, content, style = ".button.primary") {
  const title = t(`confirm.${name}.title`);
  // One question may open over another, and their ids must differ.
  const under = document.getElementById("confirm-heading");
  const id = under && under.textContent !== title ? "question" : "confirm";
  /** @type {Dialog<boolean>} */
  const dialog = new Dialog(
    id,
    title,
    el(`div#${id}-text`, content ?? el("p", t(`confirm.${name}.text`))),
    [
      button(`#${id}-no.button`, () => dialog.close(), FOCUS, t(`confirm.${name}.no`)),
      button(`#${id}-yes${style}`, () => dialog.close(true), t(`confirm.${name}.yes`)),
    ],
  );
  return Boolean(await dialog.closed);
}

/**
 * Offer a list. Resolves to the item that is tapped.
 * @template T
 * @param {string} name
 * @param {string} title
 * @param {T[]} items
 * @param {(item: T, pick: () => void) => HTMLElement} draw
 * @param {Content} [below]
 */
export function choose(name, title, items, draw, below) {
  const rows = items.map((item) => draw(item, () => dialog.close(item)));
  /** @type {Dialog<T>} */
  const dialog = new Dialog(name, title, [el("div.options", rows), below]);
  focusOn(dialog.body.querySelector('[aria-current="true"]') ?? rows[0]);
  return dialog.closed;
}

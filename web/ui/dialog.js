// Modal dialogs. Each exists only while it is open, so none goes stale or keeps cards in the DOM.

/** @import { Child } from "./dom.js" */

import { closeOnBack } from "./back.js";
import { button, el, iconButton } from "./dom.js";
import { isHeld } from "./hold.js";
import { t } from "./i18n.js";

/** @type {Set<Dialog>} */
const open = new Set();

export class Dialog {
  /** Scrolls, and takes the focus so that keys can scroll it. */
  body = el("div", { class: "dialog-body", tabindex: 0, role: "group" });
  footer = el("div", { class: "dialog-foot buttons" });
  /** @type {() => void} */
  #onClosed = () => {};
  #forgetBack = () => {};
  #hasChanges;
  /** @type {Promise<void>} */
  closed = new Promise((resolve) => {
    this.#onClosed = resolve;
  });

  /**
   * @param {string} name The element's id is "<name>-dialog".
   * @param {string} title
   * @param {() => boolean} [hasChanges] If so, the person is asked before it closes.
   */
  constructor(name, title, hasChanges = () => false) {
    this.#hasChanges = hasChanges;
    this.heading = el("h2", { id: `${name}-heading`, tabindex: -1 }, title);
    this.body.setAttribute("aria-labelledby", this.heading.id);
    const cross = iconButton("close", t("dialog.close"), () => this.dismiss());
    cross.dataset.tLabel = "dialog.close";
    this.root = el(
      "dialog",
      { id: `${name}-dialog`, "aria-labelledby": this.heading.id },
      el("div", { class: "dialog-head" }, this.heading, cross),
      this.body,
      this.footer,
    );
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
  }

  get isOpen() {
    return open.has(this);
  }

  /** @param {HTMLElement} [focus] */
  show(focus = this.body) {
    // A double tap on a button that waits for Python would open its dialog twice.
    for (const other of open) if (other.root.id === this.root.id) other.close();
    open.add(this);
    this.#forgetBack = closeOnBack(() => this.dismiss());
    document.body.append(this.root);
    this.root.showModal();
    return this.present(focus);
  }

  /** @param {HTMLElement} focus */
  present(focus) {
    focus.focus({ preventScroll: true });
    return this;
  }

  close() {
    if (!open.delete(this)) return;
    this.#forgetBack();
    this.root.close();
    this.root.remove();
    this.#onClosed();
  }

  /** Close it as the person would, who is asked first about any changes. */
  async dismiss() {
    if (!this.#hasChanges()) return this.close();
    if (!this.root.open) this.root.showModal();
    if (await confirm("discard")) this.close();
  }
}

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

/**
 * @param {string} title
 * @param {string} text
 */
export function tell(title, text) {
  const dialog = new Dialog("message", title);
  const ok = button({ class: "button primary", onclick: () => dialog.close() }, t("dialog.ok"));
  dialog.body.append(el("p", { id: "message-text" }, text));
  dialog.root.setAttribute("aria-describedby", "message-text");
  dialog.footer.append(ok);
  return dialog.show(ok).closed;
}

/**
 * @param {string} name The texts are under "confirm.<name>".
 * @param {Child[]} content Shown in place of the question's own text.
 * @returns {Promise<boolean>}
 */
export function confirm(name, ...content) {
  return question(name, content, true);
}

/**
 * Like `confirm`, where the person is more likely to have come to read than to say yes.
 * @param {string} name
 * @param {Child[]} content
 */
export function offer(name, ...content) {
  return question(name, content, false);
}

/**
 * @param {string} name
 * @param {Child[]} content
 * @param {boolean} isYesPrimary
 */
async function question(name, content, isYesPrimary) {
  let isConfirmed = false;
  const dialog = new Dialog("confirm", t(`confirm.${name}.title`));
  const accept = () => {
    isConfirmed = true;
    dialog.close();
  };
  const no = button({ id: "confirm-no", onclick: () => dialog.close() }, t(`confirm.${name}.no`));
  const yes = {
    id: "confirm-yes",
    class: isYesPrimary ? "button primary" : "button",
    onclick: accept,
  };
  const text = content.length ? content : [el("p", {}, t(`confirm.${name}.text`))];
  dialog.body.append(el("div", { id: "confirm-text" }, ...text));
  dialog.root.setAttribute("aria-describedby", "confirm-text");
  dialog.footer.append(no, button(yes, t(`confirm.${name}.yes`)));
  await dialog.show(no).closed;
  return isConfirmed;
}

/**
 * Offer a list. Resolves to the option that is tapped, or to undefined.
 * @template T
 * @param {string} name
 * @param {string} title
 * @param {T[]} options
 * @param {(option: T) => Child[]} draw
 * @param {{current?: T, note?: string}} [extras]
 * @returns {Promise<T | undefined>}
 */
export async function choose(name, title, options, draw, { current, note } = {}) {
  /** @type {T | undefined} */
  let chosen;
  const dialog = new Dialog(name, title);
  const buttons = options.map((option) => {
    const onclick = () => {
      chosen = option;
      dialog.close();
    };
    const value = typeof option === "string" && option;
    const attributes = { "data-option": value, "aria-current": option === current };
    return button({ class: "option", onclick, ...attributes }, ...draw(option));
  });
  dialog.body.append(el("div", { class: "options" }, ...buttons));
  if (note) dialog.body.append(el("p", { class: "note" }, note));
  await dialog.show(buttons[current === undefined ? 0 : options.indexOf(current)]).closed;
  return chosen;
}

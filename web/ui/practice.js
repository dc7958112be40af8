// The panel that takes the header's place during a round beside the match, and its buttons.

/** @import { Child } from "./dom.js" */

import { button, byId, el, iconButton, redraw } from "./dom.js";
import { portrait } from "./portrait.js";

/**
 * @typedef {object} Caption What a kind of practice says at one moment.
 * @property {string} name Of the practice, for screen readers.
 * @property {string} exit The label of the way out.
 * @property {string} heading
 * @property {string} words
 * @property {{data: unknown, draw: () => Child[]}} [detail] Cards under the words, and all that they
 *   depend on.
 * @property {"task" | "done" | "rest" | "slip"} tone
 * @property {boolean} [isBrief] Whether it leaves the announcer in sight.
 * @property {{label: string, value: number}} [progress] From 0 to 1.
 * @property {{id: string, label: string, act: () => unknown}[]} [buttons] They stand in for 出す and
 *   パス. The last is the main one.
 */

export class PracticePanel {
  #root;
  #words = el("p", { id: "practice-text", role: "status" });
  #progress = el("progress", { max: 1 });
  #buttons = el("div", { id: "practice-buttons", class: "buttons" });
  #exit;
  /** @type {Caption | undefined} */
  #caption;

  /**
   * @param {HTMLElement} root
   * @param {() => unknown} leave
   */
  constructor(root, leave) {
    this.#root = root;
    this.#exit = iconButton("close", "", leave);
    this.#exit.id = "practice-exit";
    const parts = [portrait(1), this.#words, this.#exit];
    root.append(el("div", { class: "practice-panel" }, ...parts), this.#buttons);
  }

  /**
   * @param {string} [kind] With neither, it closes.
   * @param {Caption} [caption]
   */
  show(kind, caption) {
    const isSwitching = Boolean(caption) !== Boolean(this.#caption);
    this.#caption = caption;
    this.#root.hidden = !caption;
    const game = byId("game");
    if (kind) game.dataset.practice = kind;
    else delete game.dataset.practice;
    game.classList.toggle("practice-rests", Boolean(caption?.buttons?.length));
    if (isSwitching) {
      byId("hand")
        .querySelector(/** @type {"button"} */ ('[tabindex="0"]'))
        ?.focus(IN_PLACE);
    }
    if (caption) this.#draw(caption);
    this.#drawButtons(caption?.buttons ?? []);
  }

  /** @param {Caption} caption */
  #draw({ name, exit, heading, words, detail, tone, isBrief, progress }) {
    this.#root.setAttribute("aria-label", name);
    this.#root.classList.toggle("brief", Boolean(isBrief));
    this.#exit.setAttribute("aria-label", exit);
    this.#words.dataset.tone = tone;
    redraw(this.#words, [heading, words, detail?.data], () => [
      el("b", {}, heading),
      " ",
      words,
      detail && el("span", { class: "practice-detail" }, ...detail.draw()),
    ]);
    if (!progress) return this.#progress.remove();
    if (!this.#progress.isConnected) this.#exit.after(this.#progress);
    this.#progress.setAttribute("aria-label", progress.label);
    this.#progress.value = progress.value;
  }

  /** @param {NonNullable<Caption["buttons"]>} buttons */
  #drawButtons(buttons) {
    const before = this.#buttons.lastElementChild;
    this.#buttons.hidden = !buttons.length;
    redraw(this.#buttons, buttons, () =>
      buttons.map(({ id, label }, index) => {
        const onclick = () => this.#caption?.buttons?.[index].act();
        const style = index === buttons.length - 1 ? "button primary" : "button";
        return button({ id, class: style, onclick }, label);
      }),
    );
    const main = this.#buttons.lastElementChild;
    if (main !== before && main instanceof HTMLElement) main.focus(IN_PLACE);
  }
}

const IN_PLACE = { preventScroll: true };

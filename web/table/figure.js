// Whoever sits in a seat: their figure, and the cards that they hold.

import { el } from "../kit/dom.js";
import { dress, portrait } from "../kit/portrait.js";

export class FigureView {
  #avatar = portrait(null);
  root = el("div.figure", this.#avatar);

  /** @returns {Element[]} The cards that it holds, which a deal sends there. */
  get backs() {
    return [];
  }

  /** Where a card that it plays comes from. */
  get hands() {
    return this.#avatar.getBoundingClientRect();
  }

  /** @type {(table: Py.Table, number: number) => void} */
  show(table, number) {
    const { who, title, earned, fate } = table.seats[number];
    dress(this.#avatar, who.character, fate ? earned : title);
  }
}

// A table of its own, for looking back: the felt, the person's hand, and a line of news.

/** @import { GameEvent, Table } from "../engine/protocol.js" */
/** @import { Child } from "../ui/dom.js" */

import { PERSON } from "../engine/person.js";
import { cardRow } from "../ui/card.js";
import { el, fill } from "../ui/dom.js";
import { SeatView } from "../ui/seat.js";
import { TableView } from "../ui/table.js";

export class Stage {
  #table;
  #news = el("p", { class: "replay-news", role: "status" });
  #hand = el("div", { class: "replay-hand" });

  /** @param {Child} [rim] What lies between the felt and the hand. */
  constructor(rim) {
    const felt = el("div", { class: "felt" });
    const person = new SeatView(PERSON);
    this.#table = new TableView(felt, person);
    const me = el("div", { class: "replay-me" }, person.root, this.#hand);
    this.root = el("div", { class: "stage" }, this.#news, felt, rim, me);
  }

  /**
   * @param {Table} table
   * @param {string} news
   * @param {GameEvent[]} [moved] The events to show in motion.
   */
  show(table, news, moved = []) {
    this.#table.show(table, moved);
    this.#news.textContent = news;
    fill(this.#hand, table.hand.length > 0 && cardRow(table.hand, "small"));
  }
}

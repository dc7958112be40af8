// One seat's plaque: who it is, its title and points, its cards and what it last did.

/** @import { Seat } from "../engine/protocol.js" */

import { PERSON } from "../engine/person.js";
import { card, FACE_DOWN } from "./card.js";
import { el, redraw, setText, spoken } from "./dom.js";
import { t } from "./i18n.js";
import { points, seatName, titleName } from "./phrases.js";
import { dress, portrait } from "./portrait.js";

const MOST_BACKS_DRAWN = 14;

export class SeatView {
  #number;
  #identity = el("div", { class: "identity" });
  #fan = el("div", { class: "fan" });
  #count = el("span", { class: "count" });
  #status = el("span", { class: "seat-status" });

  /**
   * @param {number} number
   * @param {HTMLElement} [root]
   */
  constructor(number, root = el("div")) {
    this.#number = number;
    this.root = root;
    this.avatar = portrait(number);
    root.classList.add("seat");
    root.classList.toggle("person", number === PERSON);
    root.dataset.seat = String(number);
    const holding = el("div", { class: "holding" }, this.#fan, this.#count);
    root.append(this.avatar, this.#identity, holding, this.#status);
  }

  get backs() {
    return [...this.#fan.querySelectorAll(".card")];
  }

  /**
   * @param {Seat} seat
   * @param {boolean} hasTurn
   */
  show(seat, hasTurn) {
    const { title, earned, count, fate, passed } = seat;
    this.root.classList.toggle("has-turn", hasTurn);
    dress(this.avatar, fate ? earned : title);
    redraw(this.#identity, [title, seat.points, hasTurn], () => [
      el("b", {}, seatName(this.#number), hasTurn && spoken(t("table.has_turn"))),
      el(
        "span",
        { class: "standing" },
        el("span", { "data-title": title }, titleName(title ?? "commoner")),
        el("span", { class: "points" }, points(seat.points)),
      ),
    ]);
    setText(this.#count, t("table.cards", { n: count }));
    redraw(this.#status, [earned, fate, passed], () => {
      if (!earned) return [passed && el("span", { class: "passed" }, t("move.pass"))];
      const label = fate ? t(`table.${fate}`) : titleName(earned);
      return [el("span", { class: "placed", "data-title": earned }, label)];
    });
    this.#showBacks(this.#number === PERSON ? 0 : Math.min(count, MOST_BACKS_DRAWN));
  }

  /** @param {number} count */
  #showBacks(count) {
    const fan = this.#fan;
    while (fan.children.length > count) fan.lastElementChild?.remove();
    while (fan.children.length < count) fan.append(el("span", {}, card(FACE_DOWN)));
  }
}

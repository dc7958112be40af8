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
  #name = el("b");
  #title = el("span", { class: "title" });
  #points = el("span", { class: "points" });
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
    const standing = el("span", { class: "standing" }, this.#title, this.#points);
    root.append(this.avatar, el("div", { class: "identity" }, this.#name, standing), holding);
    if (number === PERSON) this.#title.after(this.#status);
    else root.append(this.#status);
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
    redraw(this.#name, hasTurn, () => [
      seatName(this.#number),
      hasTurn && spoken(t("table.has_turn")),
    ]);
    // A new title replaces the old. The person's badge has no other place, so a pass does too.
    this.#title.hidden = Boolean(earned) || (passed && this.#number === PERSON);
    this.#title.dataset.title = title ?? "";
    setText(this.#title, titleName(title ?? "commoner"));
    setText(this.#points, points(seat.points));
    const unit = t("table.cards", { n: count }).replace(String(count), "");
    redraw(this.#count, count, () => [String(count), el("span", { class: "unit" }, unit)]);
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

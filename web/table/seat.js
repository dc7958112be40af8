// One seat's plaque: who it is, its title and points, its cards and what it last did.

import { card, FACE_DOWN } from "../kit/card.js";
import { el, redraw, setText, spoken } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { placed } from "../kit/parts.js";
import { points, seatName, titleName } from "../kit/phrases.js";
import { dress, portrait } from "../kit/portrait.js";

const MOST_BACKS_DRAWN = 14;

export class SeatView {
  avatar = portrait(null);
  #isViewer;
  #name = el("b");
  #title = el("span.title");
  #points = el("span.points");
  #fan = el("div.fan");
  #count = el("span.count");
  #status = el("span.seat-status");

  /**
   * @param {boolean} isViewer
   * @param {HTMLElement} [root]
   */
  constructor(isViewer, root = el("div")) {
    this.#isViewer = isViewer;
    this.root = root;
    root.classList.add("seat");
    root.classList.toggle("person", isViewer);
    const identity = el("div.identity", this.#name, el("span.standing", this.#title, this.#points));
    root.append(this.avatar, identity, el("div.holding", this.#fan, this.#count), this.#status);
    if (isViewer) this.#title.after(this.#status);
  }

  get backs() {
    return [...this.#fan.querySelectorAll(".card")];
  }

  /** @type {(table: Py.Table, number: number) => void} */
  show(table, number) {
    const { who, title, earned, count, fate, passed, points: total } = table.seats[number];
    const [name, hasTurn] = [seatName(table, number), table.turn === number];
    const { is_close, is_threatened } = table.seats[number];
    this.root.dataset.seat = String(number);
    this.root.classList.toggle("has-turn", hasTurn);
    this.root.classList.toggle("is-close", is_close);
    this.root.classList.toggle("has-last-card", is_close && count === 1);
    dress(this.avatar, who.character, fate ? earned : title);
    redraw(this.#name, [name, hasTurn], () => [name, hasTurn && spoken(t("table.has_turn"))]);
    // A new title replaces the old. The viewer's badge has no other place, so any badge does.
    this.#title.hidden = Boolean(earned) || ((passed || is_threatened) && this.#isViewer);
    this.#title.dataset.title = title ?? "";
    setText(this.#title, titleName(title ?? "commoner"));
    setText(this.#points, points(total));
    const unit = t("table.cards", { n: count }).replace(String(count), "");
    redraw(this.#count, count, () => [String(count), el("span.unit", unit)]);
    redraw(this.#status, [earned, fate, passed, is_threatened], () => {
      if (earned) return placed(earned, fate ? t(`table.${fate}`) : undefined);
      if (passed) return el("span.passed", t("move.pass"));
      return is_threatened && el("span.threatened", t("table.threatened"));
    });
    const [fan, backs] = [this.#fan, this.#isViewer ? 0 : Math.min(count, MOST_BACKS_DRAWN)];
    while (fan.children.length > backs) fan.lastElementChild?.remove();
    while (fan.children.length < backs) fan.append(el("span", card(FACE_DOWN)));
  }

  /** Laid out unseen while Python starts, so that the deal does not wait for fonts. */
  showEmpty() {
    setText(this.#title, titleName("commoner"));
    setText(this.#points, points(0));
  }
}

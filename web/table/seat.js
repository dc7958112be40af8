// One seat: its figure, and a plaque with who it is, its title and points, and what it last did.

import { el, redraw, setText, spoken } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { placed } from "../kit/parts.js";
import { points, seatName, titleName } from "../kit/phrases.js";
import { FigureView } from "./figure.js";

export class SeatView {
  figure = new FigureView();
  #isViewer;
  #name = el("b");
  #title = el("span.title");
  #points = el("span.points");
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
    const standing = el("span.standing", this.#title, this.#points);
    const identity = el("div.identity", this.#name, standing, this.#count);
    root.append(this.figure.root, el("div.plaque", identity, this.#status));
    if (isViewer) this.#title.after(this.#status);
  }

  /** @type {(table: Py.Table, number: number) => void} */
  show(table, number) {
    const { title, earned, count, fate, passed, points: total } = table.seats[number];
    const [name, hasTurn] = [seatName(table, number), table.turn === number];
    const { is_close, is_threatened, keeps_title } = table.seats[number];
    this.root.dataset.seat = String(number);
    this.root.classList.toggle("has-turn", hasTurn);
    this.root.classList.toggle("is-close", is_close);
    this.root.classList.toggle("has-last-card", is_close && count === 1);
    this.figure.show(table, number);
    redraw(this.#name, [name, hasTurn], () => [name, hasTurn && spoken(t("table.has_turn"))]);
    // The viewer's badge has no other place than the title's.
    this.#title.hidden = !keeps_title || ((passed || is_threatened) && this.#isViewer);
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
  }

  /** Laid out unseen while Python starts, so that the deal does not wait for fonts. */
  showEmpty() {
    setText(this.#title, titleName("commoner"));
    setText(this.#points, points(0));
  }
}

// The room and its table: the other seats, the pile and the marks. The replay has one of its own.

import { cardRow, suitMark } from "../kit/card.js";
import { button, el, fill, picture, redraw, setAria, setVariables, spoken } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { sweepAway, travel } from "../kit/motion.js";
import { markName, seatName, suitNames } from "../kit/phrases.js";
import { SeatView } from "./seat.js";
import { showStrip } from "./strip.js";
import { explainMark } from "./tips.js";

export class FeltView {
  #root;
  /** @type {SeatView[]} From the viewer's on, clockwise. */
  #seats;
  #round = el("p.round");
  #direction = el("p.direction");
  #marks = el("p.marks");
  #rivals = el("div.rivals");
  #strip = el("p.strip");
  #notices;
  #pile = el("div.pile");
  /** @type {Map<string, HTMLElement>} */
  #melds = new Map();

  /**
   * @param {HTMLElement} root
   * @param {SeatView} viewer The viewer's plaque, which sits by their hand.
   * @param {HTMLElement} [notices] Where a mark is explained, unless that is on the felt itself.
   */
  constructor(root, viewer, notices) {
    this.#root = root;
    this.#seats = [viewer];
    this.#notices = notices ?? root.appendChild(el("div.notices", { "aria-live": "polite" }));
    this.showEmpty = () => viewer.showEmpty();
    root.append(el("div.room"), el("div.tabletop"), this.#round, this.#rivals);
    root.append(this.#marks, this.#pile, this.#direction, this.#strip);
  }

  /** Where cards are dealt from. */
  get centre() {
    const { x, y, width, height } = this.#pile.getBoundingClientRect();
    return new DOMRect(x + width / 2 - 20, y + height / 2 - 28, 40, 56);
  }

  /**
   * @param {Py.Table} table
   * @param {Py.GameEvent[]} moved The events to show in motion.
   * @param {DOMRect[]} [lifted] Where the viewer's played cards were in the hand.
   */
  show(table, moved, lifted = []) {
    const { round, rounds, direction, seats, viewer } = table;
    this.#root.dataset.room = table.room;
    this.#root.classList.toggle("revolution", table.revolution);
    if (seats.length !== this.#seats.length) {
      const rivals = seats.slice(1).map(() => new SeatView(false));
      const across = (/** @type {number} */ at) => (2 * at + 1) / rivals.length - 1;
      this.#seats = [this.#seats[0], ...rivals];
      setVariables(this.#root, { rivals: rivals.length });
      fill(
        this.#rivals,
        rivals.map(({ root }, at) => setVariables(root, { x: across(at) })),
      );
    }
    for (const [at, seat] of this.#seats.entries()) seat.show(table, (viewer + at) % seats.length);
    redraw(this.#round, [round, rounds], () => [
      el("span", t("table.round", { round })),
      el("small", t("table.rounds", { n: rounds })),
      el("b", { "aria-hidden": true, "data-short": `${round}/${rounds}` }),
    ]);
    this.#direction.hidden = !table.can_reverse;
    this.#direction.classList.toggle("reversed", direction < 0);
    redraw(this.#direction, direction, () => [
      picture("icon-turn"),
      el("span", t(direction > 0 ? "table.clockwise" : "table.anticlockwise")),
    ]);
    redraw(this.#marks, table.marks, () => table.marks.map((each) => mark(each, this.#notices)));
    // What is said of a mark stops being true when the mark goes.
    for (const tip of this.#notices.querySelectorAll("[data-notice^=mark-]")) {
      if (!table.marks.some(({ name }) => tip.matches(`[data-notice=mark-${name}]`))) tip.remove();
    }
    showStrip(this.#strip, table);
    this.#showPile(table, moved, lifted);
    for (const { figure } of this.#seats) figure.act(table, moved);
  }

  deal() {
    // The last round's cards may be in anyone's hand by now, so none may linger.
    for (const ghost of this.#pile.querySelectorAll(".leaving")) ghost.remove();
    const [centre, backs] = [this.centre, this.#seats.flatMap((seat) => seat.figure.backs)];
    travel(backs, () => centre, { stagger: 12, fade: true });
  }

  /** @type {(table: Py.Table, moved: Py.GameEvent[], lifted: DOMRect[]) => void} */
  #showPile(table, moved, lifted) {
    const [{ pile }, before] = [table, this.#melds];
    this.#melds = new Map();
    for (const [index, { seat, text, faces }] of pile.entries()) {
      const [who, depth] = [seatName(table, seat), pile.length - 1 - index];
      const key = `${who} ${text}`;
      const meld = before.get(key) ?? this.#pile.appendChild(drawMeld(who, faces));
      before.delete(key);
      this.#melds.set(key, meld);
      meld.dataset.depth = String(depth);
      setAria(meld, "hidden", depth > 0);
    }
    const isCleared = moved.some((event) => event.kind === "clear");
    for (const gone of before.values()) isCleared ? sweepAway(gone) : gone.remove();

    const played = moved.find((event) => event.kind === "play");
    const top = [...this.#melds.values()].at(-1);
    if (!played || !top) return;
    // Others' cards leave from the middle of the fan: a true place in a sorted hand would tell.
    const from = this.#seats.at(played.seat - table.viewer)?.figure.hands;
    travel([...top.querySelectorAll(".card")], (index) => lifted[index] ?? from, { stagger: 25 });
  }
}

/** @type {(who: string, faces: string[]) => HTMLElement} */
function drawMeld(who, faces) {
  const owner = el("span.owner", { "aria-hidden": true }, who);
  return el("div.meld", spoken(t("table.pile", { who })), cardRow(faces), owner);
}

/** @type {(mark: Py.Mark, notices: HTMLElement) => HTMLElement} */
function mark({ name, suits }, notices) {
  const locked = suits && [[...suits].map(suitMark), spoken(suitNames(suits))];
  const label = el("span", locked, markName(name));
  return button(".mark", () => explainMark(name, notices), { "data-mark": name }, label);
}

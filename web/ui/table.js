// The felt: the three opponents, the pile and the standing marks. The replay has one of its own.

/** @import { GameEvent, Table } from "../engine/protocol.js" */

import { cardRow, suitMark } from "./card.js";
import { el, picture, redraw, setText, spoken } from "./dom.js";
import { t } from "./i18n.js";
import { sweepAway, travel } from "./motion.js";
import { ruleName, seatName, suitNames } from "./phrases.js";
import { SeatView } from "./seat.js";

export class TableView {
  #root;
  #seats;
  #round = el("p", { class: "round" });
  #direction = el("p", { class: "direction" });
  #marks = el("p", { class: "marks" });
  #pile = el("div", { class: "pile" });
  /** @type {Map<string, HTMLElement>} */
  #melds = new Map();

  /**
   * @param {HTMLElement} root
   * @param {SeatView} person The person's plaque, which sits by their hand.
   */
  constructor(root, person) {
    this.#root = root;
    this.#seats = [person, ...[1, 2, 3].map((number) => new SeatView(number))];
    const opponents = this.#seats.slice(1).map((seat) => seat.root);
    root.append(this.#round, this.#direction, ...opponents, this.#pile, this.#marks);
  }

  /** Where cards are dealt from. */
  get centre() {
    const { x, y, width, height } = this.#pile.getBoundingClientRect();
    return new DOMRect(x + width / 2 - 20, y + height / 2 - 28, 40, 56);
  }

  /**
   * @param {Table} table
   * @param {GameEvent[]} moved The events to show in motion.
   * @param {DOMRect[]} [lifted] Where the person's played cards were in the hand.
   */
  show(table, moved, lifted = []) {
    const { round, rounds, direction } = table;
    this.#root.classList.toggle("revolution", table.revolution);
    for (const [number, seat] of table.seats.entries()) {
      this.#seats[number].show(seat, table.turn === number);
    }
    setText(this.#round, t("table.round", { round, rounds }));
    this.#direction.classList.toggle("reversed", direction < 0);
    redraw(this.#direction, direction, () => [
      picture("icon-turn"),
      t(direction > 0 ? "table.clockwise" : "table.anticlockwise"),
    ]);
    const { revolution, jack_back, reversed, locked_suits, number_lock } = table;
    const standing = { revolution, jack_back, reversed, locked_suits, number_lock };
    redraw(this.#marks, standing, () => marks(table));
    this.#showPile(table, moved, lifted);
  }

  /** Laid out unseen while Python starts, so that the deal does not wait for fonts. */
  showEmpty() {
    const empty = { count: 0, title: null, points: 0, passed: false, place: null, fate: null };
    for (const seat of this.#seats) seat.show(empty, false);
  }

  deal() {
    // The last round's cards may be in anyone's hand by now, so none may linger.
    for (const ghost of this.#pile.querySelectorAll(".leaving")) ghost.remove();
    const centre = this.centre;
    const backs = this.#seats.flatMap((seat) => seat.backs);
    travel(backs, () => centre, { stagger: 12, fade: true });
  }

  /**
   * @param {Table} table
   * @param {GameEvent[]} moved
   * @param {DOMRect[]} lifted
   */
  #showPile({ pile }, moved, lifted) {
    const before = this.#melds;
    this.#melds = new Map();
    for (const [index, { seat, text, faces }] of pile.entries()) {
      const key = `${seatName(seat)} ${text}`;
      const meld = before.get(key) ?? this.#lay(seat, faces);
      before.delete(key);
      this.#melds.set(key, meld);
      meld.dataset.depth = String(pile.length - 1 - index);
      meld.setAttribute("aria-hidden", String(index < pile.length - 1));
    }
    const isCleared = moved.some((event) => event.kind === "clear");
    for (const gone of before.values()) isCleared ? sweepAway(gone) : gone.remove();

    const played = moved.find((event) => event.kind === "play");
    const top = [...this.#melds.values()].at(-1);
    if (!played || !top) return;
    // A CPU's cards leave from its face: their true places in a sorted hand would give it away.
    const face = this.#seats[played.seat].avatar.getBoundingClientRect();
    travel([...top.querySelectorAll(".card")], (index) => lifted[index] ?? face, { stagger: 25 });
  }

  /**
   * @param {number} seat
   * @param {string[]} faces
   */
  #lay(seat, faces) {
    const owner = spoken(t("table.pile", { who: seatName(seat) }));
    const meld = el("div", { class: "meld" }, owner, cardRow(faces));
    this.#pile.append(meld);
    return meld;
  }
}

/** @param {Table} table */
function marks({ revolution, jack_back, reversed, locked_suits, number_lock }) {
  /** @type {(name: string, ...content: (Node | string)[]) => HTMLElement} */
  const mark = (name, ...content) => el("span", { class: "mark", "data-mark": name }, ...content);
  const lockName = number_lock ? t("table.both_locks") : ruleName("suit_lock");
  const suits = [...locked_suits].map(suitMark);
  return [
    revolution && mark("revolution", ruleName("revolution")),
    jack_back && mark("jack_back", ruleName("jack_back")),
    (revolution || jack_back) && mark("order", t(reversed ? "table.three_high" : "table.two_high")),
    locked_suits && mark("suit_lock", ...suits, spoken(suitNames(locked_suits)), lockName),
    number_lock && !locked_suits && mark("number_lock", ruleName("number_lock")),
  ];
}

// The felt: the opponents, the pile and the standing marks. The replay has one of its own.

/** @import { GameEvent, Mark, Table } from "../engine/protocol.js" */

import { PERSON } from "../engine/person.js";
import { cardRow, suitMark } from "./card.js";
import { button, el, picture, redraw, setText, spoken } from "./dom.js";
import { t } from "./i18n.js";
import { sweepAway, travel } from "./motion.js";
import { markName, seatName, suitNames } from "./phrases.js";
import { SeatView } from "./seat.js";
import { StripView } from "./strip.js";
import { dropStaleTip, showTip } from "./tips.js";

export class TableView {
  #root;
  #person;
  /** @type {SeatView[]} By seat. Empty until a table says how many there are. */
  #seats = [];
  #round = el("p", { class: "round" });
  #direction = el("p", { class: "direction" });
  #marks = el("p", { class: "marks" });
  #rivals = el("div", { class: "rivals" });
  #strip = new StripView();
  #tip = el("p", { class: "tip", "aria-live": "polite" });
  #pile = el("div", { class: "pile" });
  /** @type {Map<string, HTMLElement>} */
  #melds = new Map();

  /**
   * @param {HTMLElement} root
   * @param {SeatView} person The person's plaque, which sits by their hand.
   */
  constructor(root, person) {
    this.#root = root;
    this.#person = person;
    root.append(this.#round, this.#direction, this.#rivals, this.#pile);
    root.append(this.#marks, this.#strip.root, this.#tip);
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
    if (table.seats.length !== this.#seats.length) this.#seat(table);
    for (const [number, seat] of table.seats.entries()) {
      this.#seats[number].show(seat, table.turn === number);
    }
    setText(this.#round, t("table.round", { round, rounds }));
    this.#direction.hidden = !table.can_reverse;
    this.#direction.classList.toggle("reversed", direction < 0);
    redraw(this.#direction, direction, () => [
      picture("icon-turn"),
      el("span", {}, t(direction > 0 ? "table.clockwise" : "table.anticlockwise")),
    ]);
    redraw(this.#marks, table.marks, () => table.marks.map((each) => mark(each, this.#tip)));
    dropStaleTip(this.#tip);
    this.#strip.show(table.order, table.rules.values.jokers > 0, table.pile.at(-1)?.rank);
    this.#showPile(table, moved, lifted);
  }

  /** Laid out unseen while Python starts, so that the deal does not wait for fonts. */
  showEmpty() {
    const empty = {
      count: 0,
      title: null,
      points: 0,
      passed: false,
      place: null,
      earned: null,
      fate: null,
    };
    this.#person.show(empty, false);
  }

  deal() {
    // The last round's cards may be in anyone's hand by now, so none may linger.
    for (const ghost of this.#pile.querySelectorAll(".leaving")) ghost.remove();
    const centre = this.centre;
    const backs = this.#seats.flatMap((seat) => seat.backs);
    travel(backs, () => centre, { stagger: 12, fade: true });
  }

  /** @param {Table} table */
  #seat({ seats }) {
    this.#seats = seats.map((_, seat) => (seat === PERSON ? this.#person : new SeatView(seat)));
    const rivals = this.#seats.filter((seat) => seat !== this.#person);
    this.#rivals.replaceChildren(...rivals.map(({ root }) => root));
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
    const tag = el("span", { class: "owner", "aria-hidden": "true" }, seatName(seat));
    const meld = el("div", { class: "meld" }, owner, cardRow(faces), tag);
    this.#pile.append(meld);
    return meld;
  }
}

/**
 * @param {Mark} mark
 * @param {HTMLElement} tip
 */
function mark({ name, suits }, tip) {
  const locked = suits ? [...[...suits].map(suitMark), spoken(suitNames(suits))] : [];
  const attributes = { class: "mark", "data-mark": name, onclick: () => showTip(tip, name) };
  return button(attributes, el("span", {}, ...locked, markName(name)));
}

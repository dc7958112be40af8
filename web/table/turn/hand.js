// The person's cards: toggle buttons with one tab stop, and arrow keys between them.

/** @import { Drag } from "./drag.js" */

import { card, cardName } from "../../kit/card.js";
import { el, setAria, setVariables } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { travel } from "../../kit/motion.js";
import { firstRowLength } from "./arrangement.js";
import { watchDrags } from "./drag.js";

/**
 * @typedef {object} Listener
 * @property {() => void} onChange The person has changed the selection.
 * @property {() => void} onGrab A finger has come down on a card.
 * @property {(cards: string[]) => string[]} completion The cards that a drag takes with these.
 * @property {() => void} onCarry Cards have been taken up, or put down.
 * @property {() => Promise<unknown>} onDrop They were let go, high enough to be played.
 */

/** How much of a card stays uncovered, and how small a card may be. */
const [TOUCH_PX, LEAST_CARD_PX] = [24, 40];
/** The outer cards lean out, so that the last takes this many cards' width. As in hand.css. */
const FAN_SWING = 1.16;

export class HandView {
  #root;
  #listener;
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  /** @type {Set<HTMLButtonElement>} In the order in which they were picked. */
  #picked = new Set();
  /** @type {HTMLButtonElement[] | null} Under a finger. They stand in for the picked ones. */
  #carried = null;
  /** Whether the selection is the page's own, which a card picked by the person replaces. */
  isSuggested = false;
  /** @type {HTMLButtonElement[][]} The cards as they lie now. */
  #rows = [];
  /** The most cards that it has had in this round. */
  #most = 0;

  /**
   * @param {HTMLElement} root
   * @param {Listener} listener
   */
  constructor(root, listener) {
    this.#root = root;
    this.#listener = listener;
    addEventListener("resize", () => this.#layOut());
    watchDrags(root, (button) => this.#drag(button));
    root.addEventListener("keydown", (event) => this.#moveFocus(event));
    root.addEventListener("focusin", ({ target }) => this.#setTabStop(target));
  }

  get isCarrying() {
    return this.#carried !== null;
  }

  get selected() {
    return this.#pressed.map(cardOf);
  }

  set selected(cards) {
    this.#pick(this.#find(cards));
  }

  /** Put back all but these cards, as the person would. */
  keepOnly(/** @type {string[]} */ cards) {
    const kept = [...this.#picked].filter((button) => cards.includes(cardOf(button)));
    if (kept.length < this.#picked.size) this.#change(kept);
  }

  /**
   * Show what goes with the selection, without selecting it.
   * @param {string[]} added The cards that complete its meld.
   * @param {string[]} mates The cards that it could make a run with.
   */
  accompany(added, mates) {
    const spare = this.#besides(this.#pressed);
    const lifted = added.map((text) => take(spare, text));
    for (const button of this.#buttons) {
      button.classList.toggle("added", lifted.includes(button));
      button.classList.toggle("mate", spare.includes(button) && mates.includes(cardOf(button)));
    }
  }

  /**
   * Where these cards are on screen, preferring the selected one of two jokers.
   * @param {string[]} cards
   */
  placesOf(cards) {
    return this.#find(cards).map((button) => faceOf(button).getBoundingClientRect());
  }

  /**
   * Buttons are reused, so a card that stays keeps its selection and its focus.
   * @param {string[]} cards
   * @param {DOMRect} [from] Where new cards come from, if they are to be seen moving.
   */
  show(cards, from) {
    const old = this.#buttons;
    if (old.map(cardOf).join() === cards.join()) return;
    const before = new Map(old.map((button) => [button, faceOf(button).getBoundingClientRect()]));
    const spare = [...old.filter((button) => !this.#picked.has(button)), ...this.#picked];
    const kept = cards.map((text) => take(spare, text) ?? this.#create(text));
    // Two jokers may have swapped roles. Keep the DOM's order, so that no node need move.
    const jokers = old.filter((button) => kept.includes(button) && cardOf(button) === "JK");
    this.#buttons = kept.map((button) => (cardOf(button) === "JK" && jokers.shift()) || button);
    const tabStop = old.findIndex((button) => button.tabIndex === 0);
    for (const gone of spare) {
      this.#picked.delete(gone);
      gone.remove();
    }
    if (spare.some((gone) => this.#carried?.includes(gone))) this.#carry(null);
    for (const [index, button] of this.#buttons.entries()) {
      if (this.#root.children[index] !== button) {
        this.#root.insertBefore(button, this.#root.children[index] ?? null);
      }
    }
    this.#setTabStop(this.#buttons[Math.max(0, Math.min(tabStop, cards.length - 1))]);
    this.#layOut();
    if (!from) return;
    const stagger = old.length ? 0 : 35;
    const origin = (/** @type {number} */ index) => before.get(this.#buttons[index]) ?? from;
    travel(this.#buttons.map(faceOf), origin, { stagger, fade: !old.length });
  }

  /**
   * @param {Set<string> | null} playable Null dims nothing.
   * @param {string[]} received The cards that came from other seats.
   */
  mark(playable, received) {
    const fresh = this.#find(received);
    for (const button of this.#buttons) {
      const isDimmed = playable !== null && !playable.has(cardOf(button));
      const isFresh = fresh.includes(button);
      button.classList.toggle("dimmed", isDimmed);
      button.classList.toggle("received", isFresh);
      const notes = [isDimmed && t("turn.dimmed"), isFresh && t("turn.received")];
      const label = [cardName(cardOf(button)), ...notes];
      button.setAttribute("aria-label", label.filter(Boolean).join(" "));
    }
  }

  /** @returns {HTMLElement | undefined} */
  get tabStop() {
    return this.#buttons.find((button) => button.tabIndex === 0);
  }

  /** @param {string} text */
  #create(text) {
    const onclick = () => this.#toggle(button);
    const attributes = { type: "button", "data-card": text, "aria-pressed": false, onclick };
    /** @type {HTMLButtonElement} */
    const button = el("button", attributes, card(text));
    return button;
  }

  get #pressed() {
    return this.#carried ?? [...this.#picked];
  }

  /** @param {HTMLButtonElement[]} some */
  #besides(some) {
    return this.#buttons.filter((button) => !some.includes(button));
  }

  /** @param {HTMLButtonElement} button */
  #toggle(button) {
    const others = [...this.#picked].filter((each) => each !== button);
    if (this.#picked.has(button)) this.#change(others);
    else this.#change(this.isSuggested ? [button] : [...others, button]);
  }

  /** @param {HTMLButtonElement[]} picked By the person. */
  #change(picked) {
    this.#pick(picked);
    this.isSuggested = false;
    this.#listener.onChange();
  }

  /**
   * The cards are settled when the finger sets off, and the selection is left as it is.
   * @param {HTMLButtonElement} first
   * @returns {Drag}
   */
  #drag(first) {
    const listener = this.#listener;
    /** @type {HTMLButtonElement[] | undefined} */
    let cards;
    const takeUp = () => {
      // A card that is lifted to complete the selection counts as a part of it.
      const isPart = this.#picked.has(first) || first.classList.contains("added");
      const own = isPart ? [...new Set([...this.#picked, first])] : [first];
      const spare = this.#besides(own);
      const rest = listener.completion(own.map(cardOf)).flatMap((text) => take(spare, text) ?? []);
      cards = [...own, ...rest];
      this.#carry(cards);
      listener.onCarry();
    };
    listener.onGrab();
    return {
      move: (x, y, isRaised) => {
        if (!cards && first.isConnected) takeUp();
        if (this.#carried !== cards) return; // One of them has left the hand under the finger.
        for (const button of cards) button.style.translate = `${x}px ${y}px`;
        this.#root.classList.toggle("raised", isRaised);
      },
      end: async (isRaised) => {
        try {
          // They stay up until the move is shown, so that they go on to the pile from there.
          if (isRaised && this.#carried === cards) await listener.onDrop();
        } finally {
          if (this.#carried === cards) this.putDown();
        }
      },
    };
  }

  /** Let the carried cards drop back. */
  putDown() {
    const places = this.#pressed.map((button) => faceOf(button).getBoundingClientRect());
    const faces = this.#pressed.map(faceOf);
    this.#carry(null);
    this.#listener.onCarry();
    travel(faces, (index) => places[index], { duration: 180 });
  }

  /** @param {HTMLButtonElement[] | null} cards */
  #carry(cards) {
    for (const button of this.#carried ?? []) button.style.translate = "";
    this.#carried = cards;
    this.#root.classList.remove("raised");
    for (const button of this.#buttons) {
      button.classList.toggle("carried", Boolean(cards?.includes(button)));
    }
    this.#pick(this.#picked);
  }

  /** @param {string[]} cards */
  #find(cards) {
    const spare = [...new Set([...this.#pressed, ...this.#buttons])];
    return cards.flatMap((text) => take(spare, text) ?? []);
  }

  /** @param {Iterable<HTMLButtonElement>} buttons */
  #pick(buttons) {
    this.#picked = new Set(buttons);
    for (const button of this.#buttons) setAria(button, "pressed", this.#pressed.includes(button));
  }

  /** One fan, wherever each card keeps room for a finger. A hand that shrinks moves nothing else. */
  #layOut() {
    const [cards, width] = [this.#buttons.map(cardOf), this.#root.clientWidth];
    const widestCard = (/** @type {number} */ n) => (width - TOUCH_PX * (n - 1)) / FAN_SWING;
    const fits = (/** @type {number} */ n) => widestCard(n) >= LEAST_CARD_PX;
    this.#most = cards.length && Math.max(this.#most, cards.length);
    const cut = fits(cards.length) ? cards.length : firstRowLength(cards);
    const rows = [this.#buttons.slice(0, cut), this.#buttons.slice(cut)];
    const isInTwo = cut < cards.length;
    this.#rows = rows;
    this.#root.classList.toggle("in-two-rows", isInTwo);
    if (cards.length) this.#root.classList.toggle("has-room-for-two", !fits(this.#most));
    const longer = Math.max(cut, cards.length - cut);
    setVariables(this.#root, { longer, "widest-card": `${widestCard(longer)}px` });
    for (const [number, row] of rows.entries()) {
      for (const [index, button] of row.entries()) {
        setVariables(button, { at: index - (row.length - 1) / 2, row: isInTwo ? number - 0.5 : 0 });
      }
    }
  }

  /** @param {EventTarget | null | undefined} target */
  #setTabStop(target) {
    for (const button of this.#buttons) button.tabIndex = button === target ? 0 : -1;
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const buttons = this.#buttons;
    const at = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const [upper, lower] = this.#rows;
    const nearestIn = (/** @type {HTMLButtonElement[]} */ row) => {
      const away = row.map((button) => Math.abs(button.offsetLeft - buttons[at].offsetLeft));
      return row.length ? buttons.indexOf(row[away.indexOf(Math.min(...away))]) : at;
    };
    /** @type {Record<string, number>} */
    const targets = {
      ArrowLeft: (at + buttons.length - 1) % buttons.length,
      ArrowRight: (at + 1) % buttons.length,
      ArrowUp: nearestIn(upper),
      ArrowDown: nearestIn(lower),
      Home: 0,
      End: buttons.length - 1,
    };
    if (!Object.hasOwn(targets, event.key) || event.altKey || event.metaKey) return;
    event.preventDefault();
    buttons[targets[event.key]].focus();
  }
}

const cardOf = (/** @type {HTMLElement} */ button) => button.dataset.card ?? "";
const faceOf = (/** @type {HTMLElement} */ button) => button.children[0];

/**
 * Remove and return the first button for a card.
 * @param {HTMLButtonElement[]} buttons
 * @param {string} text
 */
function take(buttons, text) {
  const index = buttons.findIndex((button) => cardOf(button) === text);
  return index < 0 ? undefined : buttons.splice(index, 1)[0];
}

// The person's cards: toggle buttons with one tab stop, and arrow keys between them.

/** @import { Stroke } from "./strokes.js" */

import { card, cardName } from "../../kit/card.js";
import { el, setAria, setVariables } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { travel } from "../../kit/motion.js";
import { firstRowLength } from "./arrangement.js";
import { watchStrokes } from "./strokes.js";

/** Flicked cards follow the finger only this far, so that they never hide the meld to beat. */
const HIGHEST_PX = 56;

/**
 * @typedef {object} Listener
 * @property {() => void} onChange The person has changed the selection.
 * @property {() => Grip} onGrab A finger has come down.
 */

/**
 * @typedef {object} Grip What becomes of the selection if that finger flicks it.
 * @property {() => boolean} mayPlay
 * @property {(dropBack: () => void) => void} flick `dropBack` undoes the stroke.
 */

export class HandView {
  #root;
  #listener;
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  /** @type {Set<HTMLButtonElement>} In the order in which they were picked. */
  #picked = new Set();
  /** @type {HTMLButtonElement[]} Not picked, but lifted to complete a meld. */
  #added = [];
  /** Whether the selection is the page's own, which a card picked by the person replaces. */
  isSuggested = false;

  /**
   * @param {HTMLElement} root
   * @param {Listener} listener
   */
  constructor(root, listener) {
    this.#root = root;
    this.#listener = listener;
    watchStrokes(root, (button) => this.#stroke(button));
    root.addEventListener("keydown", (event) => this.#moveFocus(event));
    root.addEventListener("focusin", ({ target }) => this.#setTabStop(target));
  }

  get selected() {
    return [...this.#picked].map(cardOf);
  }

  set selected(cards) {
    this.#pick(this.#find(cards));
  }

  /** Put back all but these cards, as the person would. */
  keepOnly(/** @type {string[]} */ cards) {
    const strays = [...this.#picked].filter((button) => !cards.includes(cardOf(button)));
    if (strays.length) this.#toggle(strays, this.#picked);
  }

  /**
   * Show what goes with the selection, without selecting it.
   * @param {string[]} added The cards that complete its meld.
   * @param {string[]} mates The cards that it could make a run with.
   */
  accompany(added, mates) {
    const spare = this.#buttons.filter((button) => !this.#picked.has(button));
    this.#added = added.flatMap((text) => take(spare, text) ?? []);
    for (const button of this.#buttons) {
      button.classList.toggle("added", this.#added.includes(button));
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
    const onclick = () => this.#toggle([button], this.#picked);
    const attributes = { type: "button", "data-card": text, "aria-pressed": false, onclick };
    /** @type {HTMLButtonElement} */
    const button = el("button", attributes, card(text));
    return button;
  }

  /**
   * Pick these cards, or put them back if they were all picked.
   * @param {HTMLButtonElement[]} buttons
   * @param {Set<HTMLButtonElement>} before
   * @param {{isSuggested?: boolean, onlyPick?: boolean}} [how]
   */
  #toggle(buttons, before, { isSuggested = this.isSuggested, onlyPick = false } = {}) {
    let picked = [...before];
    if (!buttons.every((button) => before.has(button))) {
      picked = isSuggested ? buttons : [...picked, ...buttons];
    } else if (!onlyPick) {
      picked = picked.filter((button) => !buttons.includes(button));
    }
    // A card may have left the hand under the finger.
    const after = new Set(picked.filter((button) => button.isConnected));
    if (after.size === this.#picked.size && [...after].every((each) => this.#picked.has(each))) {
      return;
    }
    this.#pick(after);
    this.isSuggested = false;
    this.#listener.onChange();
  }

  /**
   * @param {HTMLButtonElement} first
   * @returns {Stroke}
   */
  #stroke(first) {
    const { isSuggested } = this;
    const before = new Set(this.#picked);
    const { mayPlay, flick } = this.#listener.onGrab();
    /**
     * @param {number} height
     * @param {boolean} isFlick
     */
    const lift = (height, isFlick) => {
      const rising = height && mayPlay() ? [...this.#picked, ...this.#added] : [];
      this.#root.classList.toggle("flicking", isFlick && rising.length > 0);
      for (const button of this.#buttons) {
        const shift = `0 ${-Math.min(height, HIGHEST_PX)}px`;
        button.style.translate = rising.includes(button) ? shift : "";
      }
    };
    const dropBack = () => {
      this.#pick([...before].filter((button) => button.isConnected));
      this.isSuggested = isSuggested;
      this.#listener.onChange();
    };
    return {
      move: ({ sweptTo, height, isFlick }) => {
        const swept = sweptTo === null ? [first] : this.#stretch(first, sweptTo);
        this.#toggle(swept, before, { isSuggested, onlyPick: height > 0 });
        lift(height, isFlick);
      },
      end: (isFlick) => {
        lift(0, false);
        if (isFlick) flick(dropBack);
      },
    };
  }

  /**
   * The cards from this one to a place along its row.
   * @param {HTMLButtonElement} first
   * @param {number} x
   */
  #stretch(first, x) {
    const row = this.#rows().find((each) => each.includes(first)) ?? [first];
    const along = x - this.#root.getBoundingClientRect().left;
    const reached = Math.max(0, row.filter((each) => each.offsetLeft <= along).length - 1);
    const ends = [row.indexOf(first), reached];
    return row.slice(Math.min(...ends), Math.max(...ends) + 1);
  }

  /** @param {string[]} cards */
  #find(cards) {
    const spare = [...new Set([...this.#picked, ...this.#buttons])];
    return cards.flatMap((text) => take(spare, text) ?? []);
  }

  /** @param {Iterable<HTMLButtonElement>} buttons */
  #pick(buttons) {
    this.#picked = new Set(buttons);
    for (const button of this.#buttons) setAria(button, "pressed", this.#picked.has(button));
  }

  /** Each card's place in one row and in two. The style sheet picks, by the room that it has. */
  #layOut() {
    const count = this.#buttons.length;
    const cut = firstRowLength(this.#buttons.map(cardOf));
    setVariables(this.#root, { count, longer: Math.max(cut, count - cut) });
    for (const [index, button] of this.#buttons.entries()) {
      const [start, end] = index < cut ? [0, cut] : [cut, count];
      setVariables(button, {
        "in-one": index - (count - 1) / 2,
        "in-two": index - (start + end - 1) / 2,
        row: cut === count ? 0.5 : Number(index >= cut),
      });
    }
  }

  /** The cards as they lie now. */
  #rows() {
    const buttons = this.#buttons;
    const isOne = Number(getComputedStyle(this.#root).getPropertyValue("--hand-rows")) === 1;
    const cut = isOne ? buttons.length : firstRowLength(buttons.map(cardOf));
    return [buttons.slice(0, cut), buttons.slice(cut)];
  }

  /** @param {EventTarget | null | undefined} target */
  #setTabStop(target) {
    for (const button of this.#buttons) button.tabIndex = button === target ? 0 : -1;
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const buttons = this.#buttons;
    const at = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const [upper, lower] = this.#rows();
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

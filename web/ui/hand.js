// The person's cards: toggle buttons with one tab stop, and arrow keys between them.

import { card, cardName } from "./card.js";
import { el } from "./dom.js";
import { travel } from "./motion.js";

/** Up to this many cards stay in one row, even on a phone. */
const ONE_ROW = 7;

export class HandView {
  #root;
  #onChange;
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  /** @type {Set<HTMLButtonElement>} In the order in which they were picked. */
  #picked = new Set();

  /**
   * @param {HTMLElement} root
   * @param {(isPicked: boolean) => void} onChange The person has tapped a card.
   */
  constructor(root, onChange) {
    this.#root = root;
    this.#onChange = onChange;
    root.addEventListener("keydown", (event) => this.#moveFocus(event));
    root.addEventListener("focusin", ({ target }) => this.#setTabStop(target));
  }

  get selected() {
    return [...this.#picked].map(cardOf);
  }

  set selected(cards) {
    this.#picked = new Set(this.#find(cards));
    this.#showPressed();
  }

  keepLastPicked() {
    this.#picked = new Set([...this.#picked].slice(-1));
    this.#showPressed();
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
   * @param {string[]} received The cards from the exchange.
   * @param {{dimmed: string, received: string}} notes What a screen reader adds to such cards.
   */
  mark(playable, received, notes) {
    const fresh = this.#find(received);
    for (const button of this.#buttons) {
      const isDimmed = playable !== null && !playable.has(cardOf(button));
      const isFresh = fresh.includes(button);
      button.classList.toggle("dimmed", isDimmed);
      button.classList.toggle("received", isFresh);
      const label = [cardName(cardOf(button)), isDimmed && notes.dimmed, isFresh && notes.received];
      button.setAttribute("aria-label", label.filter(Boolean).join(" "));
    }
  }

  /** @returns {HTMLElement | undefined} */
  get tabStop() {
    return this.#buttons.find((button) => button.tabIndex === 0);
  }

  /** @param {string} text */
  #create(text) {
    const onclick = () => {
      if (!this.#picked.delete(button)) this.#picked.add(button);
      this.#showPressed();
      this.#onChange(this.#picked.has(button));
    };
    const attributes = { type: "button", "data-card": text, "aria-pressed": false, onclick };
    const button = el("button", attributes, card(text));
    return button;
  }

  /** @param {string[]} cards */
  #find(cards) {
    const spare = [...new Set([...this.#picked, ...this.#buttons])];
    return cards.flatMap((text) => take(spare, text) ?? []);
  }

  #showPressed() {
    for (const button of this.#buttons) {
      button.setAttribute("aria-pressed", String(this.#picked.has(button)));
    }
  }

  /** The style sheet picks one of the two counts, by the room that it has. */
  #layOut() {
    const count = Math.max(1, this.#buttons.length);
    const columns = count > ONE_ROW ? Math.max(ONE_ROW, Math.ceil(count / 2)) : count;
    this.#root.style.setProperty("--in-one-row", String(count));
    this.#root.style.setProperty("--in-two-rows", String(columns));
  }

  /** @param {EventTarget | null | undefined} target */
  #setTabStop(target) {
    for (const button of this.#buttons) button.tabIndex = button === target ? 0 : -1;
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const buttons = this.#buttons;
    const at = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const row = buttons.filter((button) => button.offsetTop === buttons[0].offsetTop).length;
    /** @type {Record<string, number>} */
    const targets = {
      ArrowLeft: (at + buttons.length - 1) % buttons.length,
      ArrowRight: (at + 1) % buttons.length,
      ArrowUp: at >= row ? at - row : at,
      ArrowDown: at < row && row < buttons.length ? Math.min(at + row, buttons.length - 1) : at,
      Home: 0,
      End: buttons.length - 1,
    };
    if (!Object.hasOwn(targets, event.key) || event.altKey || event.metaKey) return;
    event.preventDefault();
    buttons[targets[event.key]].focus();
  }
}

/** @param {HTMLElement} button */
function cardOf(button) {
  return button.dataset.card ?? "";
}

/** @param {HTMLElement} button */
function faceOf(button) {
  return button.children[0];
}

/**
 * Remove and return the first button for a card.
 * @param {HTMLButtonElement[]} buttons
 * @param {string} text
 */
function take(buttons, text) {
  const index = buttons.findIndex((button) => cardOf(button) === text);
  return index < 0 ? undefined : buttons.splice(index, 1)[0];
}

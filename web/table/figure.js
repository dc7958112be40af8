// Whoever sits in a seat: their figure, and the cards that they hold. Each part that moves is an
// HTML box, which the compositor can move without the main thread.

/** @import { Mood } from "../kit/portrait.js" */
/** @import { Part } from "./scenes/gestures.js" */

import { el, setVariables, svg } from "../kit/dom.js";
import { after, mayMove } from "../kit/motion.js";
import { BUST_BOX, dress, layers, setMood } from "../kit/portrait.js";
import { GESTURES } from "./scenes/gestures.js";
import { reactionOf, restingMood } from "./scenes/reactions.js";

/** @type {(part: string, ...drawn: Content[]) => HTMLElement} */
const box = (part, ...drawn) => el(`div.part-${part}`, svg("svg", { viewBox: BUST_BOX }, drawn));
const arm = (/** @type {string} */ side) => box(side, svg("use", { href: "#arm" }));

export class FigureView {
  #fan = el("div.fan");
  /** @type {Record<Part, HTMLElement>} */
  #parts = {
    body: el("div.part-body"),
    head: box("head", layers("face", "hat", "mouth")),
    left: arm("left"),
    right: arm("right"),
  };
  #avatar = el("div.avatar", { "aria-hidden": true }, this.#parts.body);
  root = el("div.figure", this.#avatar);

  #seat = 0;
  /** @type {Mood} */
  #resting = "calm";
  /** @type {Animation | null} Runs for as long as a reaction shows. */
  #reaction = null;
  /** @type {Animation[]} Two at once on one part would both fall to the main thread. */
  #moves = [];

  constructor() {
    const { body, head, left, right } = this.#parts;
    head.append(box("eyes", layers("mood")));
    body.append(box("tail", layers("tail")), box("trunk", layers("dress")), head, this.#fan);
    body.append(left, el("div.mirrored", right));
    dress(this.#avatar, null, null);
    setMood(this.#avatar, this.#resting);
  }

  /** @returns {Element[]} The cards that it holds, which a deal sends there. */
  get backs() {
    return [...this.#fan.children];
  }

  /** Where a card that it plays comes from. */
  get hands() {
    return this.#fan.getBoundingClientRect();
  }

  /** @type {(table: Py.Table, number: number) => void} */
  show(table, number) {
    const { who, title, earned, fate, count, place } = table.seats[number];
    const isOut = place !== null || fate !== null;
    [this.#seat, this.#resting] = [number, restingMood(table, number)];
    dress(this.#avatar, who.character, fate ? earned : title);
    if (!this.#reaction) this.#wear(this.#resting);
    // The viewer's cards lie face up beside their figure.
    this.#hold(isOut || number === table.viewer ? 0 : count);
    this.root.classList.toggle("is-out", isOut);
    const glance = Math.sign(placeInRow(table, table.turn) - placeInRow(table, number)) || 0;
    setVariables(this.root, { beat: number, glance });
  }

  /** @type {(table: Py.Table, events: Py.GameEvent[]) => void} Act out what has just happened. */
  act(table, events) {
    const reaction = reactionOf(table, events, this.#seat);
    if (!reaction) return;
    const { ms, mood, moves } = GESTURES[reaction];
    this.#reaction?.cancel();
    this.#reaction = after(ms, () => {
      this.#reaction = null;
      this.#wear(this.#resting);
    });
    this.#wear(mood);
    if (!mayMove()) return;
    for (const move of this.#moves.splice(0)) move.cancel();
    for (const [part, steps] of Object.entries(moves)) {
      // It starts from the pose at rest, and returns to it.
      const keyframes = steps.map((transform, at) => ({
        transform,
        offset: (at + 1) / (steps.length + 1),
        easing: "ease-in-out",
      }));
      this.#moves.push(this.#parts[/** @type {Part} */ (part)].animate(keyframes, ms));
    }
  }

  /** @param {Mood} mood */
  #wear(mood) {
    this.root.dataset.mood = mood;
    setMood(this.#avatar, mood);
  }

  /** @param {number} count */
  #hold(count) {
    const fan = this.#fan;
    if (fan.childElementCount === count) return;
    while (fan.childElementCount > count) fan.lastElementChild?.remove();
    for (let at = fan.childElementCount; at < count; at++) {
      fan.append(setVariables(el("span.card.back"), { at }));
    }
    setVariables(fan, { held: count });
  }
}

/** @type {(table: Py.Table, seat: number | null) => number} From the left. NaN outside the rivals' row. */
const placeInRow = ({ seats, viewer }, seat) =>
  seat === null || seat === viewer ? Number.NaN : (seat - viewer + seats.length) % seats.length;

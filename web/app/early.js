// A move made on the stored table, while Python is still starting.

/** @import { Frame, GameEvent } from "../engine/protocol.js" */

import { PERSON } from "../engine/person.js";
import { without } from "../ui/selection.js";

/**
 * Whether a move chosen in one frame was chosen for the other.
 * @param {Frame} one
 * @param {Frame} other
 */
export function isSameTurn(one, other) {
  const turn = (/** @type {Frame} */ { match, moves, table }) =>
    JSON.stringify([match.id, moves, table]);
  return turn(one) === turn(other);
}

/**
 * The frame with the cards laid down. What they set off is for Python to say.
 * @param {Frame} frame
 * @param {string[]} texts
 * @returns {Frame}
 */
export function withMoveMade(frame, texts) {
  const moves = texts.flatMap((text) => frame.options?.moves.find((m) => m.text === text) ?? []);
  const melds = frame.options?.choice ? [] : moves;
  const hand = without(
    frame.table.hand,
    moves.flatMap((move) => move.cards),
  );
  const pile = [...frame.table.pile, ...melds.map((meld) => ({ ...meld, seat: PERSON }))];
  const seats = frame.table.seats.map((seat, index) =>
    index === PERSON ? { ...seat, count: hand.length } : seat,
  );
  return {
    ...frame,
    phase: "waiting",
    table: { ...frame.table, hand, pile, seats, turn: null },
    events: melds.map(
      (move) =>
        /** @type {GameEvent} */ ({
          kind: "play",
          seat: PERSON,
          move: /** @type {GameEvent["move"]} */ (move),
        }),
    ),
    options: null,
    moves: frame.moves + 1,
  };
}

// A move made on the stored table, while Python is still starting.

import { without } from "./turn/selection.js";

/**
 * The frame with the cards laid down. What they set off is for Python to say.
 * @type {(frame: Py.Frame, texts: string[]) => Py.Frame}
 */
export function withMoveMade(frame, texts) {
  const { table, options } = frame;
  // Cards that are chosen may stay in the hand a while, as in an exchange.
  const moves = options?.choice ? [] : options?.moves.filter(({ text }) => texts.includes(text));
  const melds = (moves ?? []).map((move) => ({ ...move, seat: table.viewer }));
  const hand = without(
    table.hand,
    melds.flatMap((move) => move.cards),
  );
  const seats = table.seats.map((seat, number) =>
    number === table.viewer ? { ...seat, count: hand.length } : seat,
  );
  const plays = melds.map((move) => ({ kind: "play", seat: move.seat, move }));
  return {
    ...frame,
    phase: "waiting",
    table: { ...table, hand, pile: [...table.pile, ...melds], seats, turn: null },
    events: /** @type {any} */ (plays),
    options: null,
    moves: frame.moves + 1,
  };
}

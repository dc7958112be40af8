// The fewest gestures that make each move, found by trying them on the page's own selection logic.
// gestures.py sends the turns to standard input.

import { readFileSync } from "node:fs";
import { hasJoker, meaningOf } from "../../web/table/turn/selection.js";

/** Every group of these cards. */
const partsOf = ([first, ...rest]) =>
  first ? partsOf(rest).flatMap((part) => [part, [first, ...part]]) : [[]];

/** A tap for each card that is picked, and then 出す or a drag. One card is dragged with no tap. */
function fewest({ moves }, move, mayDrag) {
  const costs = partsOf(move.cards).map((picked) => {
    const { readings, added } = meaningOf(moves, picked);
    if (!readings.some(({ text }) => text === move.text)) return Infinity;
    return mayDrag && picked.length === 1 && !hasJoker(added) ? 1 : picked.length + 1;
  });
  return Math.min(...costs);
}

function count(turn) {
  const move = turn.moves.find(({ text }) => text === turn.move);
  const questions =
    Number(meaningOf(turn.moves, move.cards).readings.length > 1) + Number(move.foul);
  return {
    plain: move.cards.length + 1 + questions,
    taps: fewest(turn, move, false) + questions,
    drags: fewest(turn, move, true) + questions,
  };
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(count)));

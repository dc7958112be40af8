// The fewest gestures that make each move, found by trying them on the page's own selection logic.
// gestures.py sends the turns to standard input.

import { readFileSync } from "node:fs";
import { firstRowLength } from "../web/table/turn/arrangement.js";
import { hasJoker, meaningOf, without } from "../web/table/turn/selection.js";

/** What the player uses, besides taps on cards and on 出す. */
const WAYS = {
  taps: { flicks: false, sweeps: false, joins: false },
  apart: { flicks: true, sweeps: true, joins: false },
  joined: { flicks: true, sweeps: true, joins: true },
};

/** Each stretch of a phone's row that holds only cards of the move, as places in the hand. */
function stretches(hand, cards) {
  const cut = firstRowLength(hand);
  const found = [];
  for (let from = 0; from < hand.length; from++) {
    for (let to = from + 1; to <= (from < cut ? cut : hand.length); to++) {
      if (!without(hand.slice(from, to), cards).length)
        found.push([...hand.keys()].slice(from, to));
    }
  }
  return found;
}

/** Breadth first, over the sets of picked places. */
function fewest({ hand, moves }, move, { flicks, sweeps, joins }) {
  const meaning = (places) =>
    meaningOf(
      moves,
      places.map((place) => hand[place]),
    );
  const isMeant = ({ readings }) => readings.some(({ text }) => text === move.text);
  const reaches = stretches(hand, move.cards).filter((each) => sweeps || each.length === 1);
  let selections = [[]];
  for (let gestures = 1; gestures <= move.cards.length + 1; gestures++) {
    const next = new Map();
    for (const picked of selections) {
      if (isMeant(meaning(picked))) return gestures;
      for (const reach of reaches) {
        const places = [...new Set([...picked, ...reach])].sort();
        const after = meaning(places);
        const endsInFlick = flicks && (joins || reach.length === 1);
        if (endsInFlick && isMeant(after) && !hasJoker(after.added)) return gestures;
        next.set(places.join(), places);
      }
    }
    selections = [...next.values()];
  }
  throw new Error(`No gestures play ${move.text}`);
}

function count(turn) {
  const move = turn.moves.find(({ text }) => text === turn.move);
  const questions =
    Number(meaningOf(turn.moves, move.cards).readings.length > 1) + Number(move.foul);
  const counts = Object.entries(WAYS).map(([name, way]) => [name, fewest(turn, move, way)]);
  counts.push(["plain", move.cards.length + 1]);
  return Object.fromEntries(counts.map(([name, gestures]) => [name, gestures + questions]));
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(count)));

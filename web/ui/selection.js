// What a pick of cards stands for, among the legal moves. It needs no DOM: benchmarks/gestures.mjs
// counts gestures with it.

/** @import { LegalMove } from "../engine/protocol.js" */

/**
 * @typedef {object} Meaning
 * @property {LegalMove[]} readings One meld, in each way that its jokers can be read.
 * @property {string[]} added Its cards that were not picked.
 */

const JOKER = "JK";

/**
 * The meld that is these cards. Failing that, the only one that has them, or the only one that
 * has them and takes no further joker.
 * @param {LegalMove[]} moves
 * @param {string[]} picked
 * @returns {Meaning}
 */
export function meaningOf(moves, picked) {
  const around = meldsAround(moves, picked);
  const exact = around.filter((move) => move.cards.length === picked.length);
  const readings = exact.length ? exact : sparingJokers(around, picked);
  const melds = new Set(readings.map((move) => [...move.cards].sort().join()));
  if (melds.size !== 1) return { readings: [], added: [] };
  return { readings, added: without(readings[0].cards, picked) };
}

/**
 * The other cards of the runs that these belong to.
 * @param {LegalMove[]} moves
 * @param {string[]} picked
 */
export function runMates(moves, picked) {
  if (picked.every((card) => card === JOKER)) return [];
  const runs = meldsAround(moves, picked).filter((move) => move.kind === "run");
  return [...new Set(sparingJokers(runs, picked).flatMap((run) => without(run.cards, picked)))];
}

/**
 * A flick takes the rest of its meld along, but a joker only if it was lifted beforehand.
 * @param {Meaning} meaning
 * @param {Meaning} before What was lifted when the finger came down.
 */
export function mayFlick({ added }, before) {
  return !without(added, before.added).includes(JOKER);
}

/**
 * @param {LegalMove[]} moves
 * @param {string[]} picked
 */
function meldsAround(moves, picked) {
  return picked.length ? moves.filter((move) => !without(picked, move.cards).length) : [];
}

/**
 * Those of the melds that take no further joker, if there are any.
 * @param {LegalMove[]} melds
 * @param {string[]} picked
 */
function sparingJokers(melds, picked) {
  const sparing = melds.filter((meld) => !without(meld.cards, picked).includes(JOKER));
  return sparing.length ? sparing : melds;
}

/**
 * Two jokers are two cards, so each of `others` takes away one card at most.
 * @param {string[]} cards
 * @param {string[]} others
 */
export function without(cards, others) {
  const left = [...cards];
  for (const other of others) if (left.includes(other)) left.splice(left.indexOf(other), 1);
  return left;
}

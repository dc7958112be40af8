// Looks a pick of cards up among the legal moves. It needs no DOM: tests/support/gestures.mjs
// counts gestures with it.

/**
 * @typedef {object} Meaning
 * @property {Py.LegalMove[]} readings One meld, in each way that its jokers can be read.
 * @property {string[]} added Its cards that were not picked.
 */

/**
 * The meld that is these cards, or that Python says they complete to.
 * @param {Py.LegalMove[]} moves
 * @param {string[]} picked
 * @returns {Meaning}
 */
export function meaningOf(moves, picked) {
  const readings = meldsAround(moves, picked).filter(
    ({ cards, shortcuts = [] }) =>
      cards.length === picked.length || shortcuts.some((each) => !without(each, picked).length),
  );
  return { readings, added: without(readings[0]?.cards ?? [], picked) };
}

/**
 * The other cards of the runs that these belong to. Runs that need a joker count only if all do.
 * @param {Py.LegalMove[]} moves
 * @param {string[]} picked
 */
export function runMates(moves, picked) {
  if (picked.every((card) => card === "JK")) return [];
  const runs = meldsAround(moves, picked).filter((move) => move.kind === "run");
  const rests = runs.map((run) => without(run.cards, picked));
  const plain = rests.filter((rest) => !hasJoker(rest));
  return [...new Set((plain.length ? plain : rests).flat())];
}

/** @param {string[]} cards */
export function hasJoker(cards) {
  return cards.includes("JK");
}

/**
 * @param {Py.LegalMove[]} moves
 * @param {string[]} picked
 */
function meldsAround(moves, picked) {
  return picked.length ? moves.filter((move) => !without(picked, move.cards).length) : [];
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

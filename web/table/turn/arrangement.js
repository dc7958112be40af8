// The order of a hand, and its rows on a phone. Like selection.js, it needs no DOM.

const rankOf = (/** @type {string} */ card) => (card === "JK" ? card : card.slice(1));

/**
 * @param {string[]} cards
 * @param {string[]} order The ranks from the weakest up. Jokers follow them all.
 */
export function byStrength(cards, order) {
  const strength = (/** @type {string} */ card) => [...order, "JK"].indexOf(rankOf(card));
  return [...cards].sort((one, other) => strength(one) - strength(other));
}

/**
 * How many cards the first of two rows takes: as near half as keeps each rank together.
 * @param {string[]} cards
 */
export function firstRowLength(cards) {
  const longer = (/** @type {number} */ cut) => Math.max(cut, cards.length - cut);
  const cuts = [...cards.keys()].filter((at) => !at || rankOf(cards[at]) !== rankOf(cards[at - 1]));
  return cuts.reduce((best, cut) => (longer(cut) <= longer(best) ? cut : best));
}

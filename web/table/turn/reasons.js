// The coach's reasons as sentences. They must fit under the hand, so cards go by their marks.

import { hasText, t } from "../../kit/i18n.js";
import { inMidSentence, moveName, ruleName, seatName, suitNames } from "../../kit/phrases.js";

/** @typedef {Py.Move & {has_namesake?: boolean}} Named */

/** @type {Record<string, string>} */
const MARKS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/**
 * Why the better move beats the other one. It reads as well before a move as after it.
 * @param {Py.Reason} reason
 * @param {Py.Table} table
 */
export function reasonText(reason, table) {
  const { wording, instead_of, choice, cards, meld, seat, suits, rule } = reason;
  const thanPassing = `reason.${wording}_than_pass`;
  const isOwnWording = !instead_of.length && !choice && hasText(thanPassing);
  return t(isOwnWording ? thanPassing : `reason.${wording}`, {
    other: optionName(instead_of, Boolean(choice)),
    cards: meld ? inMidSentence(meldName(meld)) : markedCards(cards ?? []),
    who: seat === undefined ? "" : seatName(table, seat),
    suits: suitNames(suits ?? ""),
    rule: rule ? ruleName(rule) : "",
    n: reason.count ?? 0,
    other_n: reason.other_count ?? 0,
  });
}

/**
 * The name of a move, or of all the moves of one choice.
 * @param {Named[]} moves Empty for a pass.
 * @param {boolean} [isChoice]
 */
export function optionName(moves, isChoice = false) {
  const [first] = moves;
  if (!first) return t(isChoice ? "hint.nothing" : "move.pass");
  if (first.cards.length > 1) return meldName(first);
  const cards = markedCards(moves.flatMap((move) => move.cards));
  return first.kind === "set" ? cards : t(`move.${first.kind}`, { cards, rank: ranksOf(moves) });
}

export const isMeld = (/** @type {Py.Move} */ { kind }) => kind === "set" || kind === "run";

export const ranksOf = (/** @type {Py.Move[]} */ moves) =>
  moves.map(({ rank }) => rank).join(t("hint.and"));

/** @param {Named} meld */
function meldName(meld) {
  if (!meld.has_namesake) return moveName(meld);
  const marks = meld.cards.map((card) => MARKS[card.charAt(0)] ?? card);
  const isOneSuit = meld.kind === "run" && !marks.includes("JK");
  return t("hint.suited", { meld: moveName(meld), suits: isOneSuit ? marks[0] : marks.join("") });
}

/** @param {string[]} cards */
function markedCards(cards) {
  const names = cards.map((card) =>
    card === "JK" ? t("card.joker") : MARKS[card.charAt(0)] + card.slice(1),
  );
  return names.join(t("hint.and"));
}

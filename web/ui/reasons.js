// The coach's reasons as sentences.

/** @import { Move, Reason } from "../engine/protocol.js" */

import { cardNames } from "./card.js";
import { t } from "./i18n.js";
import { moveName, ruleName, seatName, suitNames } from "./phrases.js";

/**
 * Why the better move beats the other one. It reads as well before a move as after it.
 * @param {Reason} reason
 */
export function reasonText({ wording, instead_of, choice, cards, seat, suits, rule, ...counts }) {
  return t(`reason.${wording}`, {
    other: optionName(instead_of, Boolean(choice)),
    cards: cardNames(cards ?? []),
    who: seat === undefined ? "" : seatName(seat),
    suits: suitNames(suits ?? ""),
    rule: rule ? ruleName(rule) : "",
    n: counts.count ?? 0,
    other_n: counts.other_count ?? 0,
  });
}

/**
 * The name of a move, or of all the moves of one choice.
 * @param {Move[]} moves Empty for a pass.
 * @param {boolean} [isChoice]
 */
export function optionName(moves, isChoice = false) {
  const [first] = moves;
  if (!first) return t(isChoice ? "hint.nothing" : "move.pass");
  if (first.kind !== "name") return moveName({ ...first, cards: moves.flatMap((m) => m.cards) });
  return moveName({ ...first, rank: moves.map((move) => move.rank).join(t("list.and")) });
}

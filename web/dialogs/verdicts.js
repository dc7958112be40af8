// The coach's verdict on one decision, in the parts that the review and its scenes share.

/** @import { Decision, Move } from "../engine/protocol.js" */

import { cardChips, cardRow } from "../ui/card.js";
import { el } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { isMeld, optionName, reasonText } from "../ui/reasons.js";

/** @param {Decision} decision */
export function gradeBadge({ grade }) {
  return el("span", { class: "grade", "data-grade": grade }, t(`grade.${grade}`));
}

/**
 * A move or a choice, or else a way out with an arrow between its melds.
 * @param {Move[]} moves
 * @param {boolean} isChoice
 * @param {(faces: string[]) => HTMLElement} [draw] Draws a meld.
 */
export function option(moves, isChoice, draw = cardChips) {
  if (isChoice || !moves.length) return el("span", { class: "line" }, optionName(moves, isChoice));
  const steps = moves.flatMap((move, index) => [
    index > 0 && el("span", { class: "then", "aria-hidden": "true" }, "→"),
    isMeld(move) ? (index ? cardChips : draw)(move.faces) : el("span", {}, optionName([move])),
  ]);
  return el("span", { class: "line" }, ...steps);
}

/**
 * The move made, and beside it any better one, each with its chance.
 * @param {Decision} decision
 * @param {boolean} [isLarge]
 */
export function comparison({ played, better, is_choice, odds }, isLarge = false) {
  const draw = isLarge ? (/** @type {string[]} */ faces) => cardRow(faces, "small") : cardChips;
  const goal = odds && t(odds.top > 1 ? "review.within" : "review.first", { n: odds.top });
  /** @type {(side: "played" | "better", moves: Move[]) => HTMLElement} */
  const column = (side, moves) =>
    el(
      "div",
      { class: side },
      el("small", {}, t(`review.${side}`)),
      option(moves, is_choice, draw),
      odds &&
        el(
          "small",
          { class: "odds" },
          goal,
          " ",
          el("b", {}, odds[side] ? `${odds[side]}%` : t("review.hardly")),
        ),
    );
  const columns = [column("played", played), better && column("better", better)];
  return el("div", { class: "comparison" }, ...columns);
}

/**
 * Why the better move is better, or else why the move made was right.
 * @param {Decision} decision
 */
export function explanation({ grade, better, is_choice, reason }) {
  const why = reason ? reasonText(reason) : "";
  if (!better) return why;
  const move = optionName(is_choice ? better : better.slice(0, 1), is_choice);
  const isWayOut = reason?.code === "sure_way_out";
  const key = grade === "good" ? "close" : isWayOut ? "missed_way_out" : "advice";
  return t(`review.${key}`, { move, reason: why });
}

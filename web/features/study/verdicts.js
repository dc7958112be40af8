// The coach's verdict on one decision, in the parts that the review and its scenes share.

import { cardRow } from "../../kit/card.js";
import { el, unspoken } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { sequence } from "../../table/turn/hint.js";
import { optionName, reasonText } from "../../table/turn/reasons.js";

export const gradeBadge = (/** @type {Py.Decision} */ { grade }) =>
  el("span.grade", { "data-grade": grade }, t(`grade.${grade}`));

/**
 * A move or a whole choice.
 * @param {Py.Move[]} moves
 * @param {boolean} isChoice
 * @param {(faces: string[]) => HTMLElement} [draw] Draws a meld.
 * @param {Py.Move[]} [sequel] The rest of a way out that it starts.
 */
export function line(moves, isChoice, draw, sequel = []) {
  const first = isChoice || !moves.length ? optionName(moves, isChoice) : sequence(moves, draw);
  return el("span.line", first, sequel.length > 0 && [unspoken("→"), sequence(sequel)]);
}

/**
 * The move made, and beside it any better one.
 * @param {Py.Decision} decision
 */
export function comparison({ played, better, sequel, is_choice }) {
  const draw = (/** @type {string[]} */ faces) => cardRow(faces, "small");
  /** @type {(side: "played" | "better", moves: Py.Move[], rest?: Py.Move[]) => HTMLElement} */
  const column = (side, moves, rest) =>
    el(`div.${side}`, el("small", t(`review.${side}`)), line(moves, is_choice, draw, rest));
  return el("div.comparison", column("played", played), better && column("better", better, sequel));
}

/** @param {Py.Odds} odds */
export function oddsText({ top, played, better }) {
  const goal = t(top > 1 ? "review.within" : "review.first", { n: top });
  const chance = (/** @type {number} */ n) => (n ? `${n}%` : t("review.hardly"));
  return t("review.odds", { goal, played: chance(played), better: chance(better) });
}

/**
 * Why the better move is better, or else why the move made was right.
 * @type {(decision: Py.Decision, table: Py.Table) => string}
 */
export function explanation({ grade, better, is_choice, reason }, table) {
  const why = reason ? reasonText(reason, table) : "";
  if (!better) return why;
  const move = optionName(better, is_choice);
  const isWayOut = reason?.code === "sure_way_out";
  const key = grade === "good" ? "close" : isWayOut ? "missed_way_out" : "advice";
  return t(`review.${key}`, { move, reason: why });
}

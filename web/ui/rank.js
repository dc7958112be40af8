// 級位 and 段位: the name, and the way to the next.

/** @import { RankChange, Standing } from "../engine/rivalry.js" */

import { el } from "./dom.js";
import { t } from "./i18n.js";
import { levelName } from "./phrases.js";

/** @param {number} rank Negative for a 級. */
export function rankName(rank) {
  return rank < 0 ? t("rank.kyu", { n: -rank }) : t(`rank.dan.${rank}`);
}

/**
 * @param {Standing} standing
 * @param {string} [news]
 * @param {string} [reason]
 */
export function rankMeter({ rank, next, points, step }, news, reason) {
  const way = next ? t("rank.to_next", { rank: rankName(next), n: step - points }) : t("rank.top");
  return el(
    "div",
    { class: "rank-meter", "data-rank": rank },
    el("b", { class: "seal" }, rankName(rank)),
    el("p", {}, news && el("strong", {}, news), el("span", {}, way)),
    el("progress", { max: step, value: next ? points : step, "aria-label": way }),
    reason && el("small", {}, reason),
  );
}

/**
 * The meter after a match.
 * @param {RankChange} outcome
 * @param {string} level
 */
export function rankAfter(outcome, level) {
  const { rank, change, steps, expected, held_by } = outcome;
  const moved = steps && t(`rank.${steps > 0 ? "up" : "down"}.${rank < 0 ? "kyu" : "dan"}`);
  const sign = change < 0 ? "−" : change > 0 ? "+" : "±";
  const amount = expected !== null && t("rank.change", { n: sign + Math.abs(change) });
  const reason = held_by
    ? t(`rank.held_by.${held_by}`, { level: levelName(level) })
    : t("rank.expected", { n: expected?.toFixed(1) ?? "" });
  const meter = rankMeter(outcome, [moved, amount].filter(Boolean).join(" "), reason);
  meter.classList.toggle("promoted", steps > 0);
  return meter;
}

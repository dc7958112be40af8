// 級位 and 段位: the name, the way to the next, and what a match has done to them.

import { el } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { rankName, sentence } from "../../kit/phrases.js";

/** @type {(standing: Py.Standing, news?: string, reason?: string | null) => HTMLElement} */
export function rankMeter({ rank, next, points, step }, news, reason) {
  const way = next ? t("rank.to_next", { rank: rankName(next), n: step - points }) : t("rank.top");
  return el(
    "div.rank-meter",
    { "data-rank": rank },
    el("b.seal", rankName(rank)),
    el("p", news && el("strong", news), el("span", way)),
    el("progress", { max: step, value: next ? points : step, "aria-label": way }),
    reason && el("small", reason),
  );
}

/** @param {Py.RankChange} outcome */
export function rankAfter(outcome) {
  const { rank, change, steps, note } = outcome;
  const moved = steps && t(`rank.${steps > 0 ? "up" : "down"}.${rank < 0 ? "kyu" : "dan"}`);
  const sign = ["−", "±", "+"][Math.sign(change ?? 0) + 1];
  const amount = change !== null && t("rank.change", { n: sign + Math.abs(change) });
  const meter = rankMeter(
    outcome,
    [moved, amount].filter(Boolean).join(" "),
    note && sentence(note),
  );
  meter.classList.toggle("promoted", steps > 0);
  return meter;
}

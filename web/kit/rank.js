// 級位 and 段位: the name, and the way to the next.

import { el } from "./dom.js";
import { t } from "./i18n.js";
import { rankName } from "./phrases.js";

/** @type {(standing: Py.Standing, news?: string, reason?: string) => HTMLElement} */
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

// The order of strength, from weak to strong. It turns round when the order does.

import { suitMark } from "../kit/card.js";
import { el, redraw, spoken } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { travel } from "../kit/motion.js";

/** @type {(root: HTMLElement, table: Py.Table) => void} */
export function showStrip(root, { order, rules, pile }) {
  const hasJokers = rules.values.jokers > 0;
  const ranks = () => [...root.querySelectorAll("b")];
  redraw(root, [order, hasJokers], () => {
    const before = new Map(ranks().map((each) => [each.textContent, each.getBoundingClientRect()]));
    queueMicrotask(() => travel(ranks(), (at) => before.get(order[at]), { duration: 700 }));
    return [
      spoken(t("strip.name")),
      el("small", t("strip.weak")),
      order.map((rank) => el("b", rank)),
      hasJokers && el("i", suitMark("JK"), spoken(t("card.joker"))),
      el("small", t("strip.strong")),
    ];
  });
  for (const each of ranks())
    each.classList.toggle("to-beat", each.textContent === pile.at(-1)?.rank);
}

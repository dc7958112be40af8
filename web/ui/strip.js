// The order of strength, from weak to strong. It turns round when the order does.

import { suitMark } from "./card.js";
import { el, redraw, spoken } from "./dom.js";
import { t } from "./i18n.js";
import { travel } from "./motion.js";

export class StripView {
  root = el("p", { class: "strip" });

  /**
   * @param {string[]} order
   * @param {boolean} hasJokers
   * @param {string | null | undefined} [toBeat] The rank on the table.
   */
  show(order, hasJokers, toBeat) {
    redraw(this.root, [order, hasJokers], () => {
      const before = new Map(this.#ranks().map((r) => [r.textContent, r.getBoundingClientRect()]));
      queueMicrotask(() => travel(this.#ranks(), (i) => before.get(order[i]), { duration: 700 }));
      return [
        spoken(t("strip.name")),
        el("small", {}, t("strip.weak")),
        ...order.map((rank) => el("b", {}, rank)),
        hasJokers && el("i", {}, suitMark("JK"), spoken(t("card.joker"))),
        el("small", {}, t("strip.strong")),
      ];
    });
    for (const each of this.#ranks()) each.classList.toggle("to-beat", each.textContent === toBeat);
  }

  #ranks() {
    return [...this.root.querySelectorAll("b")];
  }
}

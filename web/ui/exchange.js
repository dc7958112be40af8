// The exchange, or 天変地異's swap of hands, as a scene: the person's cards cross with their
// partner's. At rest it is a picture of who got what, so reduced motion loses nothing.

/** @import { Frame } from "../engine/protocol.js" */

import { PERSON } from "../engine/person.js";
import { card, FACE_DOWN } from "./card.js";
import { el } from "./dom.js";
import { t } from "./i18n.js";
import { seatName, titleName } from "./phrases.js";
import { portrait } from "./portrait.js";

/**
 * Null unless the person's cards change hands in this frame.
 * @param {Frame} frame
 */
export function exchangeScene({ events, table: { exchange, seats } }) {
  if (!exchange || !events.some((event) => event.kind === exchange.kind)) return null;
  const words = `scene.${exchange.kind}`;
  const titleOf = (/** @type {number} */ seat) => seats[seat].title ?? "commoner";
  const [rich, poor] = exchange.is_rich ? [PERSON, exchange.with] : [exchange.with, PERSON];
  const why = t(`${words}.${exchange.is_rich ? "as_rich" : "as_poor"}`, {
    rich: titleName(titleOf(rich)),
    poor: titleName(titleOf(poor)),
    n: exchange.got.length,
  });

  /** @type {(seat: number, way: "gave" | "got") => HTMLElement} */
  const side = (seat, way) =>
    el(
      "div",
      { class: `party ${way}` },
      el(
        "div",
        { class: "who" },
        portrait(seat, titleOf(seat), seat === rich ? "happy" : "sad"),
        el("b", {}, seatName(seat)),
        el("span", { class: "placed", "data-title": titleOf(seat) }, titleName(titleOf(seat))),
      ),
      el(
        "div",
        { class: "parcel" },
        ...exchange[way].map((face) =>
          el("span", {}, card(face), way === "got" && card(FACE_DOWN)),
        ),
      ),
      el("p", { class: "caption" }, t(`${words}.${way}`)),
    );

  return el(
    "div",
    { class: "scene", "data-scene": exchange.kind },
    el("div", { class: "why" }, el("b", {}, t(`${words}.name`)), el("p", {}, why)),
    side(exchange.with, "gave"),
    side(PERSON, "got"),
    el("small", {}, t("scene.skip")),
  );
}

// The exchange, or 天変地異's swap of hands, as a scene: the viewer's cards cross with their
// partner's. At rest it is a picture of who got what, so reduced motion loses nothing.

import { card, FACE_DOWN } from "../../kit/card.js";
import { el } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { placed } from "../../kit/parts.js";
import { seatName, titleName } from "../../kit/phrases.js";
import { portrait } from "../../kit/portrait.js";

/**
 * Null unless the viewer's cards change hands in this frame.
 * @param {Py.Frame} frame
 */
export function exchangeScene({ events, table }) {
  const { exchange, seats, viewer } = table;
  if (!exchange || !events.some((event) => event.kind === exchange.kind)) return null;
  const words = `scene.${exchange.kind}`;
  const titleOf = (/** @type {number} */ seat) => seats[seat].title ?? "commoner";
  const [rich, poor] = exchange.is_rich ? [viewer, exchange.to] : [exchange.to, viewer];
  const why = t(`${words}.${exchange.is_rich ? "as_rich" : "as_poor"}`, {
    rich: titleName(titleOf(rich)),
    poor: titleName(titleOf(poor)),
    n: exchange.got.length,
  });

  /** @type {(seat: number, way: "gave" | "got") => HTMLElement} */
  const side = (seat, way) =>
    el(
      `div.party.${way}`,
      el(
        "div.who",
        portrait(seats[seat].who.character, titleOf(seat), seat === rich ? "happy" : "sad"),
        el("b", seatName(table, seat)),
        placed(titleOf(seat)),
      ),
      el(
        "div.parcel",
        exchange[way].map((face) => el("span", card(face), way === "got" && card(FACE_DOWN))),
      ),
      el("p.caption", t(`${words}.${way}`)),
    );

  return el(
    "div.scene",
    { "data-scene": exchange.kind },
    el("div.why", el("b", t(`${words}.name`)), el("p", why)),
    side(exchange.to, "gave"),
    side(viewer, "got"),
    el("small", t("scene.skip")),
  );
}

// A table of its own, for looking back: the felt, the viewer's hand, and a line of news.

import { cardRow } from "../../kit/card.js";
import { el, fill } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { ask } from "../../shell/session.js";
import { FeltView } from "../../table/felt.js";
import { announcement } from "../../table/news.js";
import { CutIns } from "../../table/scenes/cut-ins.js";
import { SeatView } from "../../table/seat.js";

/** @param {Content} [rim] What lies between the felt and the hand. */
export function makeStage(rim) {
  const [news, cloth] = [el("p.replay-news", { role: "status" }), el("div.felt")];
  const [viewer, hand] = [new SeatView(true), el("div.replay-hand")];
  const [felt, cutIns] = [new FeltView(cloth, viewer), new CutIns(cloth)];
  let requests = 0;

  /**
   * Resolves to the picture, unless a later one has been asked for since.
   * @param {Py.Args<"replay">} moment
   */
  async function show(moment, isMoving = false) {
    const mine = ++requests;
    const picture = await ask("replay", moment);
    if (mine !== requests) return null;
    const { table, events, cut_ins } = picture;
    felt.show(table, isMoving ? events : []);
    cutIns.perform(isMoving ? cut_ins : [], table);
    news.textContent = moment.step
      ? announcement(picture)
      : t("announce.round", { round: table.round });
    fill(hand, table.hand.length > 0 && cardRow(table.hand, "small"));
    return picture;
  }

  return { root: el("div.stage", news, cloth, rim, el("div.replay-me", viewer.root, hand)), show };
}

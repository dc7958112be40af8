// The cards to count, laid out on the table.

import { cardChips } from "../../kit/card.js";
import { byId, el, redraw } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";

const root = byId("table").appendChild(el("p#unseen", { hidden: true }));

/** @param {Py.Solving} [puzzle] */
export function showUnseen(puzzle) {
  root.hidden = !puzzle;
  const [label, cards] = puzzle?.played ? ["played", puzzle.played] : ["unseen", puzzle?.unseen];
  redraw(
    root,
    [label, cards],
    () => cards && [el("small", t(`puzzle.${label}`)), cardChips(cards)],
  );
}

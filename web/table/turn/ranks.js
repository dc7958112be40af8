// The ranks to pick from, for 12ボンバー.

import { button, byId, redraw, setAria } from "../../kit/dom.js";

/**
 * @param {Py.Move[]} moves None hides them.
 * @param {string | null} picked
 * @param {(rank: string | null) => void} pick
 */
export function showRanks(moves, picked, pick) {
  const root = byId("ranks");
  redraw(root, moves.length, () =>
    moves.map(({ rank }) => button(".button", () => pick(rank), { "data-rank": rank }, rank)),
  );
  root.toggleAttribute("hidden", !moves.length);
  byId("game").classList.toggle("has-ranks", !root.hidden);
  for (const each of root.querySelectorAll("button"))
    setAria(each, "pressed", each.dataset.rank === picked);
}

// The ranks to pick from, for 12ボンバー.

/** @import { Move } from "../engine/protocol.js" */

import { button, byId, redraw } from "./dom.js";

/**
 * @param {Move[]} moves None hides them.
 * @param {string | null} picked
 * @param {(rank: string | null) => void} pick
 */
export function showRanks(moves, picked, pick) {
  const root = byId("ranks");
  redraw(root, moves.length, () =>
    moves.map(({ rank }) => button({ "data-rank": rank, onclick: () => pick(rank) }, rank)),
  );
  root.toggleAttribute("hidden", !moves.length);
  byId("game").classList.toggle("has-ranks", !root.hidden);
  for (const each of root.querySelectorAll("button")) {
    each.setAttribute("aria-pressed", String(each.dataset.rank === picked));
  }
}

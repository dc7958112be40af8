// One match, round by round: its replay and its review, side by side as tabs.

/** @import { Source } from "../engine/protocol.js" */
/** @import { App } from "../main.js" */

import { segmented } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { Replay } from "./replay.js";
import { Review } from "./review.js";

/** @typedef {"review" | "replay"} Mode */

/**
 * @param {App} app
 * @param {Source} source Empty for the finished rounds of the match in progress.
 * @param {{mode?: Mode, atLastRound?: boolean}} [start]
 */
export async function openStudy({ ask }, source, { mode = "replay", atLastRound = false } = {}) {
  const { rounds } = await ask("study", { source });
  const dialog = new Dialog("study", "");
  const replay = new Replay(ask, rounds);
  const review = new Review(ask, rounds, (move) => {
    show("replay", round, rounds[round].moves.lastIndexOf(move));
    replay.focus();
  });
  let round = atLastRound ? rounds.length - 1 : 0;
  let shown = mode;

  /** @type {(mode: Mode, index: number, step?: number) => void} */
  const show = (mode, index, step = 0) => {
    [shown, round] = [mode, index];
    dialog.heading.textContent = t("study.title", { mode: t(`${mode}.title`), round: index + 1 });
    modes.set(mode);
    numbers.set(index);
    replay.root.hidden = mode !== "replay";
    review.root.hidden = mode !== "review";
    review.stop();
    if (mode === "replay") replay.show(index, step);
    else review.show(index);
  };
  /** @type {Mode[]} */
  const names = ["review", "replay"];
  const titleOf = (/** @type {Mode} */ name) => t(`${name}.title`);
  const modes = segmented(t("study.mode"), names, titleOf, (name) => show(name, round));
  const numberOf = (/** @type {number} */ index) => String(index + 1);
  const numbers = segmented(t("study.round"), [...rounds.keys()], numberOf, (n) => show(shown, n));
  modes.root.id = "study-modes";
  numbers.root.id = "study-rounds";
  numbers.root.hidden = rounds.length === 1;

  const tabs = el("div", { class: "study-tabs" }, modes.root, numbers.root);
  dialog.body.append(tabs, review.root, replay.root);
  show(mode, round);
  dialog.show().closed.then(() => review.stop());
}

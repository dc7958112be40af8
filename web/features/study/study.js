// One match, round by round: its replay and its review, side by side as tabs.

import { segmented } from "../../kit/controls.js";
import { Dialog } from "../../kit/dialog.js";
import { el } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { friendName } from "../../kit/phrases.js";
import { ask } from "../../shell/session.js";
import { makeReplay } from "./replay.js";
import { makeReview } from "./review.js";

/** @typedef {"review" | "replay"} Mode */

/** @type {Mode[]} */
const MODES = ["review", "replay"];

/**
 * @param {Py.Args<"study">["source"]} source Empty for the finished rounds of the match in progress.
 * @param {Mode} [mode]
 * @param {number} [round] -1 for the last.
 */
export async function openStudy(source, mode = "replay", round = 0) {
  const outline = await ask("study", { source });
  showStudy(outline, mode, round < 0 ? outline.rounds.length - 1 : round);
}

/** @type {(outline: Py.Outline, mode: Mode, round: number) => void} Of the match Python has open. */
function showStudy(outline, mode, round) {
  const { rounds, name } = outline;
  const replay = makeReplay(rounds, (index) => turnTo(index));
  const review = makeReview(outline, () => showStudy(outline, "review", round));
  /** @param {number} index */
  const turnTo = (index) => {
    round = index;
    const title = t("study.title", { mode: t(`${mode}.title`), round: index + 1 });
    const who = name !== null && friendName(name);
    dialog.heading.textContent = who ? t("friends.replay_of", { who }) : title;
    numbers.set(index);
  };
  /** @type {(shown: Mode, index: number) => void} */
  const show = (shown, index) => {
    mode = shown;
    turnTo(index);
    replay.root.hidden = mode !== "replay";
    review.root.hidden = mode !== "review";
    review.stop();
    (mode === "replay" ? replay : review).show(index);
  };
  const titleOf = (/** @type {Mode} */ each) => t(`${each}.title`);
  const modes = segmented(t("study.mode"), MODES, titleOf, (each) => show(each, round), mode);
  const numberOf = (/** @type {number} */ index) => String(index + 1);
  const numbers = segmented(t("study.round"), [...rounds.keys()], numberOf, (n) => show(mode, n));
  modes.root.id = "study-modes";
  Object.assign(numbers.root, { id: "study-rounds", hidden: rounds.length === 1 });

  const tabs = el("div.study-tabs", modes.root, numbers.root);
  const dialog = new Dialog("study", "", [tabs, review.root, replay.root]);
  dialog.closed.then(review.stop);
  show(mode, round);
}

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
 */
export async function openStudy(source, mode = "replay") {
  showStudy(await ask("study", { source }), mode, null);
}

/**
 * @param {Py.Outline} outline Of the match that Python has open.
 * @param {Mode} mode
 * @param {number | null} round Null until one is chosen, by the person or by the review.
 */
function showStudy(outline, mode, round) {
  const { rounds, name } = outline;
  const replay = makeReplay(rounds, (index) => turnTo(index));
  const review = makeReview(
    outline,
    () => showStudy(outline, "review", round),
    (index) => turnTo(index),
  );
  /** @param {number | null} index */
  const turnTo = (index) => {
    round = index;
    const title =
      index === null ? titleOf(mode) : t("study.title", { mode: titleOf(mode), round: index + 1 });
    const who = name !== null && friendName(name);
    dialog.heading.textContent = who ? t("friends.replay_of", { who }) : title;
    if (index !== null) numbers.set(index);
  };
  /** @type {(shown: Mode, index: number | null) => void} */
  const show = (shown, index) => {
    mode = shown;
    turnTo(mode === "replay" ? (index ?? 0) : index);
    replay.root.hidden = mode !== "replay";
    review.root.hidden = mode !== "review";
    review.stop();
    if (mode === "replay") replay.show(index ?? 0);
    else review.show(index);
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

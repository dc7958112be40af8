// One match, round by round: its replay and its review, side by side as tabs.

/** @import { Outline, Source } from "../engine/protocol.js" */
/** @import { App } from "../main.js" */

import { segmented } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { seatGuest } from "../ui/guest.js";
import { t } from "../ui/i18n.js";
import { friendName } from "../ui/phrases.js";
import { startPractice } from "./practice.js";
import { Replay } from "./replay.js";
import { Review } from "./review.js";

/** @typedef {"review" | "replay"} Mode */

/**
 * @param {App} app
 * @param {Source} source Empty for the finished rounds of the match in progress.
 * @param {{mode?: Mode, atEnd?: boolean}} [start]
 */
export async function openStudy(app, source, { mode = "replay", atEnd = false } = {}) {
  const outline = await app.ask("study", { source });
  showStudy(app, outline, mode, atEnd ? outline.rounds.length - 1 : 0);
}

/**
 * @param {App} app
 * @param {Outline} outline Of the match that Python has open.
 * @param {Mode} mode
 * @param {number} first
 */
function showStudy(app, outline, mode, first) {
  const { ask } = app;
  const { rounds, name } = outline;
  const who = name !== null && friendName(name);
  const unseat = who ? seatGuest(who) : () => {};
  const dialog = new Dialog("study", "");
  const replay = new Replay(ask, rounds, (index) => turnTo(index));
  const review = new Review(ask, rounds, ({ index, number }) =>
    startPractice(app, ask("start_retry", { round, index, number }), () =>
      showStudy(app, outline, "review", round),
    ),
  );
  let round = first;
  let shown = mode;

  /** @param {number} index */
  const turnTo = (index) => {
    round = index;
    const title = t("study.title", { mode: t(`${shown}.title`), round: index + 1 });
    dialog.heading.textContent = who ? t("friends.replay_of", { who }) : title;
    numbers.set(index);
  };
  /** @type {(mode: Mode, index: number) => void} */
  const show = (mode, index) => {
    shown = mode;
    turnTo(index);
    modes.set(mode);
    replay.root.hidden = mode !== "replay";
    review.root.hidden = mode !== "review";
    review.stop();
    if (mode === "replay") replay.show(index, 0);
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
  dialog.show().closed.then(() => {
    review.stop();
    unseat();
  });
}

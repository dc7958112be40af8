// One match, round by round: its replay and its review, side by side as tabs.

/** @import { Outline, Source } from "../engine/protocol.js" */
/** @import { App } from "../main.js" */

import { segmented } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { startPractice } from "./practice.js";
import { Replay } from "./replay.js";
import { Review } from "./review.js";

/** @typedef {"review" | "replay"} Mode */

/**
 * @param {App} app
 * @param {Source} source Empty for the finished rounds of the match in progress.
 * @param {{mode?: Mode, round?: number}} [start] A round of -1 is the last.
 */
export async function openStudy(app, source, { mode = "replay", round = 0 } = {}) {
  showStudy(app, (await app.ask("study", { source })).rounds, mode, round);
}

/**
 * @param {App} app
 * @param {Outline["rounds"]} rounds Of the match that Python has open.
 * @param {Mode} mode
 * @param {number} first
 */
function showStudy(app, rounds, mode, first) {
  const { ask } = app;
  const dialog = new Dialog("study", "");
  const replay = new Replay(ask, rounds);
  const review = new Review(ask, rounds, ({ index, number }) =>
    startPractice(app, ask("start_retry", { round, index, number }), () =>
      showStudy(app, rounds, "review", round),
    ),
  );
  let round = first < 0 ? rounds.length - 1 : first;
  let shown = mode;

  /** @type {(mode: Mode, index: number) => void} */
  const show = (mode, index) => {
    [shown, round] = [mode, index];
    dialog.heading.textContent = t("study.title", { mode: t(`${mode}.title`), round: index + 1 });
    modes.set(mode);
    numbers.set(index);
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
  dialog.show().closed.then(() => review.stop());
}

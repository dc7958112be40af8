// The coach's review of a match: one round first, and then the rest.

import { tiles } from "../../kit/charts.js";
import { button, el, fill, focusOn } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { note } from "../../kit/parts.js";
import { accuracyText } from "../../kit/phrases.js";
import { ask } from "../../shell/session.js";
import { enter } from "../../table/panel.js";
import { showHabit } from "./habit.js";
import { drawReport } from "./report.js";
import { openScene } from "./scene.js";
import { makeStage } from "./stage.js";

/**
 * @param {Py.Outline} outline
 * @param {() => unknown} goBack Opens it again, after a retry.
 * @param {(round: number) => void} onRound Told which round it reports on.
 */
export function makeReview({ rounds, name, may_retry }, goBack, onRound) {
  const root = el("div#coach", { tabindex: -1 });
  let run = 0;
  const stop = () => run++;

  /** Swap the content without dropping the focus out of the dialog. */
  function replace(/** @type {Content} */ content) {
    const hadFocus = root.contains(document.activeElement);
    fill(root, content);
    if (hadFocus) focusOn(root);
  }

  /** @param {number | null} wanted A round, or null for the one that cost most. */
  async function show(wanted) {
    const mine = ++run;
    if (!rounds[wanted ?? 0].finished) return fill(root, note(t("review.unfinished")));
    const bar = el("progress", { max: 1, value: 0, "aria-label": t("review.working") });
    const cancel = () => {
      stop();
      const again = button("#review-again.button", () => show(wanted), t("review.again"));
      replace(el("div.working", el("p", t("review.cancelled")), again));
    };
    const cancelling = button("#review-cancel.button", cancel, t("review.cancel"));
    replace(el("div.working", el("p", t("review.working")), bar, cancelling));
    let reply;
    do {
      reply = await ask("continue_review", { round: wanted });
      if (mine !== run) return;
      bar.value = reply.progress;
    } while (reply.progress < 1);

    const { round } = reply;
    onRound(round);
    const report = await ask("report", { round });
    const [{ decisions, lessons }, { moves }, stage] = [report, rounds[round], makeStage()];
    const step = moves.lastIndexOf(decisions[lessons[0]]?.index);
    if (mine === run && step >= 0) await stage.show({ round, step, reveal: false });
    if (mine !== run) return;
    /** @type {(decision: Py.Decision, mode?: Py.RetryMode) => unknown} */
    const retry = ({ index }, mode) =>
      enter("start_retry", { start: { round, index }, mode }, goBack);
    const look = (/** @type {number} */ at) =>
      openScene(round, moves, decisions, at, may_retry && retry);
    const pose = (/** @type {number} */ at) => retry(decisions[at], "ask");
    const [figures, habit] = [el("div"), el("div")];
    const drawFigures = (/** @type {string} */ match) =>
      fill(figures, tiles("review", { accuracy: accuracyText(report.accuracy), match }));
    drawFigures("…");
    replace(drawReport(report, { position: stage.root, figures, habit }, look, may_retry && pose));
    while (!reply.is_done && mine === run) reply = await ask("continue_review", { round });
    drawFigures(accuracyText(reply.accuracy));
    if (mine === run && name === null && may_retry) await showHabit(habit, goBack);
  }

  return { root, show, stop };
}

// The coach's review of a match: the round that is asked for first, and then the rest.

import { tiles } from "../../kit/charts.js";
import { button, el, fill, focusOn } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { note } from "../../kit/parts.js";
import { accuracyText } from "../../kit/phrases.js";
import { ask } from "../../shell/session.js";
import { drawReport } from "./report.js";
import { openScene } from "./scene.js";

/**
 * @param {Py.Outline} outline
 * @param {(decision: Py.Decision) => unknown} retry Plays on from there, in the round shown.
 */
export function makeReview({ rounds, table }, retry) {
  const root = el("div#coach", { tabindex: -1 });
  let run = 0;
  const stop = () => run++;

  /** Swap the content without dropping the focus out of the dialog. */
  function replace(/** @type {Content} */ content) {
    const hadFocus = root.contains(document.activeElement);
    fill(root, content);
    if (hadFocus) focusOn(root);
  }

  /** @param {number} round */
  async function show(round) {
    const mine = ++run;
    if (!rounds[round].finished) return fill(root, note(t("review.unfinished")));
    const bar = el("progress", { max: 1, value: 0, "aria-label": t("review.working") });
    const cancel = () => {
      stop();
      const again = button("#review-again.button", () => show(round), t("review.again"));
      replace(el("div.working", el("p", t("review.cancelled")), again));
    };
    const cancelling = button("#review-cancel.button", cancel, t("review.cancel"));
    replace(el("div.working", el("p", t("review.working")), bar, cancelling));
    let reply;
    do {
      reply = await ask("continue_review", { round });
      if (mine !== run) return;
      bar.value = reply.progress;
    } while (reply.progress < 1);

    const report = await ask("report", { round });
    if (mine !== run) return;
    const look = (/** @type {number} */ at) =>
      openScene(round, rounds[round].moves, report.decisions, at, retry);
    const figures = el("div");
    const drawFigures = (/** @type {string} */ match) =>
      fill(figures, tiles("review", { accuracy: accuracyText(report.accuracy), match }));
    drawFigures("…");
    replace([figures, drawReport(report, table, look, retry)]);
    while (!reply.is_done && mine === run) reply = await ask("continue_review", { round });
    drawFigures(accuracyText(reply.accuracy));
  }

  return { root, show, stop };
}

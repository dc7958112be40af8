// The coach's review of a match: the round that is asked for first, and then the rest.

/** @import { Ask, Decision, Outline } from "../engine/protocol.js" */

import { tiles } from "../ui/charts.js";
import { button, el, fill } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { accuracyText } from "../ui/phrases.js";
import { drawReport } from "./report.js";
import { openScene } from "./scene.js";

export class Review {
  root = el("div", { id: "coach" });
  #ask;
  #rounds;
  #retry;
  #run = 0;

  /**
   * @param {Ask} ask
   * @param {Outline["rounds"]} rounds
   * @param {(decision: Decision) => unknown} retry Plays on from there, in the round shown.
   */
  constructor(ask, rounds, retry) {
    this.#ask = ask;
    this.#rounds = rounds;
    this.#retry = retry;
  }

  stop() {
    this.#run++;
  }

  /** @param {number} round */
  async show(round) {
    const [ask, outline, retry, run] = [this.#ask, this.#rounds[round], this.#retry, ++this.#run];
    if (!outline.finished) {
      return fill(this.root, el("p", { class: "note" }, t("review.unfinished")));
    }
    const bar = this.#showProgress(round);
    let reply;
    do {
      reply = await ask("continue_review", { round });
      if (run !== this.#run) return;
      bar.value = reply.progress;
    } while (reply.progress < 1);

    const report = await ask("report", { round });
    if (run !== this.#run) return;
    const scene = { ask, round, outline, decisions: report.decisions, retry };
    const figures = el("div");
    const drawFigures = (/** @type {string} */ match) =>
      fill(figures, tiles("review", { accuracy: accuracyText(report.accuracy), match }));
    drawFigures("…");
    this.#replace(figures, ...drawReport(report, { look: (at) => openScene(scene, at), retry }));
    while (!reply.is_done && run === this.#run) reply = await ask("continue_review", { round });
    drawFigures(accuracyText(reply.accuracy));
  }

  /** @param {number} round */
  #showProgress(round) {
    const bar = el("progress", { max: 1, value: 0, "aria-label": t("review.working") });
    const cancel = () => {
      this.stop();
      const onclick = () => this.show(round);
      const again = button({ id: "review-again", onclick }, t("review.again"));
      this.#replace(el("div", { class: "working" }, el("p", {}, t("review.cancelled")), again));
    };
    const stop = button({ id: "review-cancel", onclick: cancel }, t("review.cancel"));
    this.#replace(el("div", { class: "working" }, el("p", {}, t("review.working")), bar, stop));
    return bar;
  }

  /**
   * Swap the content without dropping the focus out of the dialog.
   * @param {Node[]} content
   */
  #replace(...content) {
    const hadFocus = this.root.contains(document.activeElement);
    fill(this.root, ...content);
    this.root.tabIndex = -1;
    if (hadFocus) this.root.focus({ preventScroll: true });
  }
}

// The coach's review of one round.

/** @import { Ask, Decision, Move, Outline, ReviewHead } from "../engine/protocol.js" */

import { cardChips } from "../ui/card.js";
import { lineChart } from "../ui/charts.js";
import { button, el, fill } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { moveName, points } from "../ui/phrases.js";

/** @typedef {ReviewHead & {decisions: Decision[], mistakes: Decision[]}} Findings */

export class Review {
  root = el("div", { id: "coach" });
  #ask;
  #rounds;
  #onJump;
  /** @type {Map<number, Findings>} */
  #done = new Map();
  #run = 0;

  /**
   * @param {Ask} ask
   * @param {Outline["rounds"]} rounds
   * @param {(moves: number) => void} onJump Shows the position after that many moves.
   */
  constructor(ask, rounds, onJump) {
    this.#ask = ask;
    this.#rounds = rounds;
    this.#onJump = onJump;
  }

  stop() {
    this.#run++;
  }

  /** @param {number} round */
  async show(round) {
    if (!this.#rounds[round].finished) {
      return fill(this.root, el("p", { class: "note" }, t("review.unfinished")));
    }
    const findings = this.#done.get(round) ?? (await this.#analyse(round));
    if (!findings) return;
    this.#done.set(round, findings);
    this.#replace(...report(findings, this.#onJump));
  }

  /**
   * Resolves to undefined if it is stopped.
   * @param {number} round
   */
  async #analyse(round) {
    const run = ++this.#run;
    const progress = el("progress", { max: 1, value: 0, "aria-label": t("review.working") });
    const cancel = () => {
      this.stop();
      const again = button(
        { id: "review-again", onclick: () => this.show(round) },
        t("review.again"),
      );
      this.#replace(el("div", { class: "working" }, el("p", {}, t("review.cancelled")), again));
    };
    const stop = button({ id: "review-cancel", onclick: cancel }, t("review.cancel"));
    this.#replace(
      el("div", { class: "working" }, el("p", {}, t("review.working")), progress, stop),
    );

    const head = await this.#ask("begin_review", { round });
    /** @type {Decision[]} */
    const decisions = [];
    /** @type {number[]} */
    let costliest = [];
    while (run === this.#run && progress.value < 1) {
      const reply = await this.#ask("continue_review");
      decisions.push(...reply.decisions);
      costliest = reply.mistakes;
      progress.value = reply.progress;
    }
    const mistakes = costliest.flatMap((index) => decisions.filter((each) => each.index === index));
    return run === this.#run ? { ...head, decisions, mistakes } : undefined;
  }

  /**
   * Swap the content without dropping the focus out of the dialog.
   * @param {Node[]} content
   */
  #replace(...content) {
    const hadFocus = this.root.contains(document.activeElement);
    fill(this.root, ...content);
    this.root.tabIndex = -1;
    if (hadFocus) this.root.focus();
  }
}

/**
 * @param {Findings} findings
 * @param {(moves: number) => void} onJump
 */
function report(findings, onJump) {
  const { deal_value, average, verdict, points: scored, scale, decisions, mistakes } = findings;
  const values = [deal_value, ...decisions.map((decision) => decision.expected), scored];
  const figures = { expected: deal_value.toFixed(1), average: average.toFixed(1) };
  const rankOf = (/** @type {number} */ index) => mistakes.indexOf(decisions[index - 1]) + 1;
  return [
    el(
      "p",
      { class: "panel", id: "deal-verdict" },
      el("b", {}, t(`review.deal.${verdict}`)),
      el("br"),
      t("review.deal.figures", { ...figures, scored: points(scored) }),
    ),
    el("h3", {}, t("review.chart")),
    lineChart({
      label: values.map((value) => value.toFixed(1)).join(t("list.comma")),
      values,
      ticks: [...new Set(scale)].map((value) => ({ value, label: String(value) })),
      flag: (index) => (rankOf(index) ? String(rankOf(index)) : undefined),
    }),
    el("p", { class: "axis" }, el("span", {}, t("review.from")), el("span", {}, t("review.to"))),
    el("h3", {}, t("review.mistakes")),
    mistakes.length
      ? el("ol", { class: "mistakes" }, ...mistakes.map((each) => mistake(each, decisions, onJump)))
      : el("p", { id: "no-mistakes" }, t("review.none")),
    el("p", { class: "note" }, t("review.note")),
  ];
}

/**
 * @param {Decision} decision
 * @param {Decision[]} all
 * @param {(moves: number) => void} onJump
 */
function mistake(decision, all, onJump) {
  /** @type {(label: string, move: Move, expected: number) => HTMLElement} */
  const line = (label, move, expected) =>
    el(
      "p",
      { class: label },
      el("small", {}, t(`review.${label}`)),
      ["set", "run"].includes(move.kind) ? cardChips(move.faces) : el("span", {}, moveName(move)),
      el("span", { class: "worth" }, t("review.worth", { n: expected.toFixed(2) })),
    );
  const heading = { n: all.indexOf(decision) + 1, loss: decision.loss.toFixed(2) };
  return el(
    "li",
    {},
    el("b", {}, t("review.decision", heading)),
    line("played", decision.move, decision.expected),
    line("better", decision.best, decision.best_expected),
    button({ class: "pill", onclick: () => onJump(decision.index) }, t("review.jump")),
  );
}

// What the coach has to say of one round: first the one thing to do differently.

import { lineChart } from "../../kit/charts.js";
import { button, el } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { action, buttonRow, note } from "../../kit/parts.js";
import { points } from "../../kit/phrases.js";
import { comparison, explanation, gradeBadge, line } from "./verdicts.js";

/**
 * @param {Py.Report} report
 * @param {Py.Table} table
 * @param {(position: number) => unknown} look Opens the scene of one of the decisions.
 * @param {(decision: Py.Decision) => unknown} retry
 */
export function drawReport(report, table, look, retry) {
  const { verdict, decisions, lessons, finds } = report;
  const numberOf = (/** @type {Py.Decision} */ { number }) =>
    el("b", t("review.number", { n: number }));
  /** @param {number} position */
  const card = (position) => {
    const decision = decisions[position];
    return el(
      "li",
      el("p", numberOf(decision), " ", gradeBadge(decision)),
      comparison(decision),
      el("p.why", explanation(decision, table)),
      buttonRow(
        action("look", t("review.jump"), () => look(position)),
        decision.better && action("retry", t("retry.title"), () => retry(decision)),
      ),
    );
  };
  /** @type {(name: string, positions: number[]) => Content} */
  const section = (name, positions) =>
    positions.length > 0 && [
      el("h3", t(`review.${name}`)),
      el(`ol.verdicts.${name}`, positions.map(card)),
    ];
  const rows = decisions.map((each, position) => {
    const parts = [numberOf(each), line(each.played, each.is_choice), gradeBadge(each)];
    return el(
      "li",
      button("", () => look(position), parts),
    );
  });
  const id = verdict === "well_played" && "no-mistakes";
  return [
    el("p.summing-up", { id }, t(`review.verdict.${verdict}`)),
    [section("mistakes", lessons), section("finds", finds), prospects(report)],
    [el("h3", t("review.every_move")), el("ol.every-move", rows), note(t("review.note"))],
  ];
}

/** @param {Py.Report} report */
function prospects({ deal, deal_value, average, points: scored, scale, decisions, lessons }) {
  const values = [deal_value, ...decisions.map((decision) => decision.expected), scored];
  const figures = { expected: deal_value.toFixed(1), average: average.toFixed(1) };
  const told = t("review.deal.figures", { ...figures, scored: points(scored) });
  return [
    el("h3", t("review.chart")),
    el("p#deal-verdict.panel", el("b", t(`review.deal.${deal}`)), el("br"), told),
    lineChart({
      names: values.map((value) => value.toFixed(1)),
      values,
      ticks: [...new Set(scale)].map((value) => ({ value, label: String(value) })),
      flag: (index) => (lessons.includes(index - 1) ? String(index) : undefined),
    }),
    el("p.axis", el("span", t("review.from")), el("span", t("review.to"))),
  ];
}

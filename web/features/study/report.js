// What the coach has to say of one round: first its costliest moment, and its numbers in a fold.

import { lineChart } from "../../kit/charts.js";
import { button, el } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { folded, note } from "../../kit/parts.js";
import { points } from "../../kit/phrases.js";
import { optionName } from "../../table/turn/reasons.js";
import { gradeBadge, line } from "./verdicts.js";

/**
 * @param {Py.Report} report
 * @param {Record<"position" | "figures" | "habit", Content>} parts The first lesson's table, and
 *   what fills later.
 * @param {(position: number) => unknown} look Opens the scene of one of the decisions.
 * @param {false | ((position: number) => unknown)} pose Puts one as a question, if the table is free.
 */
export function drawReport(report, { position, figures, habit }, look, pose) {
  const { verdict, decisions, forced, lessons, finds } = report;
  /** @type {(name: string, positions: number[], open: typeof look) => Content} */
  const section = (name, positions, open) => {
    const rows = positions.map((at) => el("li", row(decisions[at], at, open)));
    return rows.length > 0 && [el("h3", t(`review.${name}`)), el(`ol.moves.${name}`, rows)];
  };
  const [worst, ...others] = lessons;
  const { played, is_choice } = decisions[worst] ?? {};
  const question = pose &&
    played && [
      el("h3", t("question.open.heading")),
      el("p", t("question.costliest", { move: optionName(played, is_choice) })),
      position,
      button("#pose.button.primary", () => pose(worst), t("question.start")),
    ];
  const id = verdict === "well_played" && "no-mistakes";
  return [
    question && el("section#question", question),
    [el("p.summing-up", { id }, t(`review.verdict.${verdict}`)), habit],
    [
      pose ? section("mistakes", others, pose) : section("slips", lessons, look),
      section("finds", finds, look),
    ],
    section("every_move", [...decisions.keys()], look),
    forced > 0 && note({ id: "forced" }, t("review.forced", { n: forced })),
    folded(t("dialog.numbers"), figures, prospects(report), note(t("review.note"))),
  ];
}

/** @type {(decision: Py.Decision, at: number, open: (at: number) => unknown) => HTMLElement} */
function row(decision, at, open) {
  const { number, played, is_choice } = decision;
  const name = el("b", t("review.number", { n: number }));
  return button("", () => open(at), name, line(played, is_choice), gradeBadge(decision));
}

/** @param {Py.Report} report */
function prospects({ deal, deal_value, points: scored, scale, decisions, lessons }) {
  const values = [deal_value, ...decisions.map((decision) => decision.expected), scored];
  const told = t("review.deal.figures", {
    expected: deal_value.toFixed(1),
    scored: points(scored),
  });
  return [
    el("h3", t("review.chart")),
    el("p#deal-verdict.panel", el("b", t(`review.deal.${deal}`)), el("br"), told),
    lineChart({
      names: values.map((value) => value.toFixed(1)),
      values,
      ticks: [...new Set(scale)].map((value) => ({ value, label: String(value) })),
      flag: (index) =>
        lessons.includes(index - 1) ? String(decisions[index - 1].number) : undefined,
    }),
    el("p.axis", el("span", t("review.from")), el("span", t("review.to"))),
  ];
}

// What the coach has to say of one round: first the one thing to do differently.

/** @import { Decision, Report } from "../engine/protocol.js" */

import { lineChart } from "../ui/charts.js";
import { button, el } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { points } from "../ui/phrases.js";
import { comparison, explanation, gradeBadge, option } from "./verdicts.js";

/**
 * @typedef {object} Actions
 * @property {(position: number) => unknown} look Opens the scene of one of the decisions.
 * @property {(decision: Decision) => unknown} retry
 */

/**
 * @param {Report} report
 * @param {Actions} actions
 */
export function drawReport(report, actions) {
  const { verdict, decisions, lessons, finds } = report;
  /** @type {(name: string, positions: number[]) => HTMLElement[]} */
  const section = (name, positions) => {
    if (!positions.length) return [];
    const cards = positions.map((position) => card(decisions[position], position, actions));
    return [el("h3", {}, t(`review.${name}`)), el("ol", { class: `verdicts ${name}` }, ...cards)];
  };
  const id = verdict === "well_played" ? "no-mistakes" : null;
  return [
    el("p", { id, class: "summing-up" }, t(`review.verdict.${verdict}`)),
    ...section("mistakes", lessons),
    ...section("finds", finds),
    ...prospects(report),
    el("h3", {}, t("review.every_move")),
    el("ol", { class: "every-move" }, ...decisions.map((each, at) => row(each, at, actions))),
    el("p", { class: "note" }, t("review.note")),
  ];
}

/** @param {Decision} decision */
function numberOf({ number }) {
  return el("b", {}, t("review.number", { n: number }));
}

/**
 * @param {Decision} decision
 * @param {number} position
 * @param {Actions} actions
 */
function card(decision, position, { look, retry }) {
  /** @type {(name: string, label: string, onclick: () => unknown) => HTMLElement} */
  const action = (name, label, onclick) =>
    button({ class: "pill", "data-action": name, onclick }, label);
  return el(
    "li",
    {},
    el("p", {}, numberOf(decision), " ", gradeBadge(decision)),
    comparison(decision),
    el("p", { class: "why" }, explanation(decision)),
    el(
      "div",
      { class: "buttons" },
      action("look", t("review.jump"), () => look(position)),
      decision.better && action("retry", t("retry.title"), () => retry(decision)),
    ),
  );
}

/**
 * @param {Decision} decision
 * @param {number} position
 * @param {Actions} actions
 */
function row(decision, position, { look }) {
  const parts = [numberOf(decision), option(decision.played, decision.is_choice)];
  const onclick = () => look(position);
  return el("li", {}, button({ class: null, onclick }, ...parts, gradeBadge(decision)));
}

/** @param {Report} report */
function prospects({ deal, deal_value, average, points: scored, scale, decisions, lessons }) {
  const values = [deal_value, ...decisions.map((decision) => decision.expected), scored];
  const figures = { expected: deal_value.toFixed(1), average: average.toFixed(1) };
  return [
    el("h3", {}, t("review.chart")),
    el(
      "p",
      { class: "panel", id: "deal-verdict" },
      el("b", {}, t(`review.deal.${deal}`)),
      el("br"),
      t("review.deal.figures", { ...figures, scored: points(scored) }),
    ),
    lineChart({
      label: values.map((value) => value.toFixed(1)).join(t("list.comma")),
      values,
      ticks: [...new Set(scale)].map((value) => ({ value, label: String(value) })),
      flag: (index) => (lessons.includes(index - 1) ? String(index) : undefined),
    }),
    el("p", { class: "axis" }, el("span", {}, t("review.from")), el("span", {}, t("review.to"))),
  ];
}

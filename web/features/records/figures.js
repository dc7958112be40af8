// The first tab: the person, their rank, and their figures by level and by the number of seats.

import { lineChart, tiles } from "../../kit/charts.js";
import { segmented } from "../../kit/controls.js";
import { button, el, fill, setVariables } from "../../kit/dom.js";
import { actions } from "../../kit/features.js";
import { joined, t } from "../../kit/i18n.js";
import { buttonRow, folded, note } from "../../kit/parts.js";
import * as phrases from "../../kit/phrases.js";
import { ask } from "../../shell/session.js";
import { send } from "../../table/flow.js";
import { drawCareer, drawStations } from "../career/index.js";
import { showHabit } from "../study/index.js";
import { rankMeter } from "./rank.js";

const { accuracyText, levelName, points, rankName, scoringText, titleName } = phrases;
/** The room for a chart's labels. */
const gutter = 54;
/** Fewer points show no trend. */
const FEWEST_POINTS = 3;

/** @param {HTMLElement} page */
export async function showFigures(page) {
  const career = await ask("career");
  let [summary, isGrading] = [await ask("records"), false];
  const shown = { level: summary.level, seats: String(summary.seats) };
  const [panel, accuracy, habit] = [el("div#level-figures"), el("div"), el("div")];
  const rest = el("div#level-trends");
  /** @param {Partial<typeof shown>} [changes] */
  const draw = (changes) => {
    const { seats, level } = Object.assign(shown, changes);
    const chosen = summary.tables[seats][level];
    fill(panel, headline(chosen));
    fill(rest, chosen.formats.slice(1).map(otherFormat), trends(chosen));
    fill(accuracy, chosen.played && accuracyTrend(chosen.accuracies, isGrading));
  };
  const reset = async () => {
    await ask("reset_records");
    await send("show");
    await showFigures(page);
  };
  const [sizes, levels] = [summary.tables, summary.tables[shown.seats]].map(Object.keys);
  const sizeName = (/** @type {string} */ n) => t("records.seats", { n });
  const tabs = el(
    "div.study-tabs",
    segmented(t("level.title"), levels, levelName, (level) => draw({ level }), shown.level).root,
    sizes.length > 1 &&
      segmented(t("rules.seats"), sizes, sizeName, (seats) => draw({ seats }), shown.seats).root,
  );
  draw();
  fill(
    page,
    el(
      "div.overview",
      drawCareer(career),
      el("div", el("div#rank", rankMeter(summary.rank)), tabs, panel),
    ),
    rest,
    drawStations(career),
    habit,
    [el("h3", t("rank.how")), note(joined("gap", [t("rank.about"), t("rank.rule")]))],
    folded(t("records.details"), rankDetails(summary.rank), accuracy),
    buttonRow(button("#reset.button", reset, t("records.reset"))),
  );
  do {
    const { left, is_news } = await ask("grade_records");
    if (!is_news && isGrading === left > 0) continue;
    [summary, isGrading] = [await ask("records"), left > 0];
    draw();
  } while (isGrading && panel.isConnected);
  if (panel.isConnected) await showHabit(habit, () => actions.records());
}

/** @param {Py.Figures} level Totals compare only within a format, so the best names its own. */
function headline({ played, places, formats: [first] }) {
  const best = first ? points(first.best) : "—";
  return [
    tiles("records", { played: String(played), wins: String(places[0]), best }),
    note(first ? aboutFormat(first) : t("records.empty")),
  ];
}

/** @param {Py.FormatFigures} format */
const aboutFormat = ({ scoring, played, average }) =>
  played > 1
    ? t("records.average", { format: scoringText(scoring), n: average.toFixed(1) })
    : scoringText(scoring);

/** @param {Py.FormatFigures} format */
const otherFormat = (format) =>
  el("div.format", note(aboutFormat(format)), tiles("records", { best: points(format.best) }));

/** @param {Py.Figures} level */
function trends({ played, titles, places, recent }) {
  if (played < FEWEST_POINTS) return null;
  // At a table of six, two places share a title.
  const bars = [...new Set(titles)].map((title) => {
    const n = places.reduce((sum, times, place) => sum + (titles[place] === title ? times : 0), 0);
    const bar = setVariables(el("span.bar", { "data-title": title }), { share: n / played });
    return el("li", el("span", titleName(title)), bar, el("span", t("records.times", { n })));
  });
  return [
    [el("h3", t("records.titles")), el("ul.bars", bars)],
    el("h3", t("records.recent")),
    lineChart({
      names: recent.map(({ title }) => titleName(title)),
      values: recent.map(({ place }) => place),
      ticks: titles.map((title, place) => ({ value: place, label: titleName(title) })),
      height: 24 * titles.length,
      gutter,
    }),
  ];
}

/** @param {Py.Rank} rank */
function rankDetails({ recent, ceilings, step }) {
  const limits = Object.entries(ceilings).map(([level, best]) =>
    t("rank.ceiling", { level: levelName(level), rank: rankName(best) }),
  );
  const reached = new Map(recent.map(({ rating, rank }) => [rating - (rating % step), rank]));
  const ends = new Set([Math.max(...reached.keys()), Math.min(...reached.keys())]);
  const ticks = [...ends].map((value) => ({ value, label: rankName(reached.get(value) ?? -1) }));
  const chart =
    recent.length >= FEWEST_POINTS &&
    lineChart({
      names: recent.map(({ rank }) => rankName(rank)),
      values: recent.map(({ rating }) => rating),
      ticks: [{ value: ticks[0].value + step, label: "" }, ...ticks],
      gutter,
    });
  return [chart, note(t("rank.pass_mark")), note(joined("gap", [...limits, t("rank.own_scale")]))];
}

/** @type {(values: number[], isGrading: boolean) => Content} */
function accuracyTrend(values, isGrading) {
  const lowest = Math.min(60, ...values.map((value) => value - (value % 20)));
  const marks = [100, 80, 60, 40, 20, 0].filter((value) => value >= lowest);
  const ticks = marks.map((value) => ({ value, label: accuracyText(value) }));
  const latest = values.length && t("records.latest_accuracy", { n: values.at(-1) });
  return [
    el("h4", t("records.accuracy")),
    values.length >= FEWEST_POINTS &&
      lineChart({ names: values.map(accuracyText), values, ticks, gutter }),
    el("p#accuracy-note.note", latest, t(isGrading ? "records.grading" : "records.about_accuracy")),
  ];
}

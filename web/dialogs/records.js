// The rank, and the records by level and by the number of seats.

/** @import { Figures } from "../engine/protocol.js" */
/** @import { Rank } from "../engine/rivalry.js" */
/** @import { App } from "../main.js" */

import { lineChart, tiles } from "../ui/charts.js";
import { segmented } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { button, el, fill } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { accuracyText, levelName, points, scoringText, titleName } from "../ui/phrases.js";
import { rankMeter, rankName } from "../ui/rank.js";

/** @param {App} app */
export async function openRecords({ ask, flow }) {
  let summary = await ask("records");
  const dialog = new Dialog("records", t("menu.records.name"));
  const rank = el("div", { id: "rank" }, ...rankSection(summary.rank));
  const panel = el("div", { id: "figures" });
  let shown = flow.frame?.match.level ?? "normal";
  let seats = String(flow.frame?.table.seats.length);
  /** How many matches the coach has yet to go over. */
  let left = summary.history.filter(({ accuracy }) => accuracy === null).length;
  const draw = (level = shown, table = seats) => {
    [shown, seats] = [level, table];
    const chosen = summary.tables[table][level];
    fill(
      panel,
      ...figures(chosen),
      ...(chosen.played ? accuracyTrend(chosen.recent, left > 0) : []),
    );
  };
  const reset = async () => {
    summary = await ask("reset_records");
    fill(rank, ...rankSection(summary.rank));
    draw();
    await flow.refresh();
  };
  const levels = segmented(t("level.title"), Object.keys(summary.tables[seats]), levelName, draw);
  const tableName = (/** @type {string} */ n) => t("records.seats", { n });
  const tables = segmented(t("rules.seats"), Object.keys(summary.tables), tableName, (n) =>
    draw(shown, n),
  );
  levels.set(shown);
  tables.set(seats);
  draw();
  dialog.body.append(rank, el("div", { class: "study-tabs" }, levels.root, tables.root), panel);
  dialog.footer.append(button({ id: "reset", onclick: reset }, t("records.reset")));
  dialog.show();
  while (left && dialog.isOpen) {
    const before = left;
    ({ left } = await ask("grade_records"));
    if (left === before) continue;
    summary = await ask("records");
    draw();
  }
}

/** @param {Rank} rank */
function rankSection(rank) {
  const { recent, ceilings, step } = rank;
  const limits = Object.entries(ceilings).map(([level, best]) =>
    t("rank.ceiling", { level: levelName(level), rank: rankName(best) }),
  );
  const about = [t("rank.about"), ...limits, t("rank.own_scale")];
  const values = recent.map(({ rating }) => rating);
  const reached = new Map(recent.map(({ rating, rank }) => [rating - (rating % step), rank]));
  const ends = new Set([Math.max(...reached.keys()), Math.min(...reached.keys())]);
  const ticks = [...ends].map((value) => ({ value, label: rankName(reached.get(value) ?? -1) }));
  const chart =
    values.length > 1 &&
    lineChart({
      label: recent.map(({ rank }) => rankName(rank)).join(t("list.comma")),
      values,
      ticks: [{ value: ticks[0].value + step, label: "" }, ...ticks],
      gutter: 54,
    });
  const summary = el("summary", {}, t("rank.how"));
  return [
    rankMeter(rank),
    el("details", {}, summary, chart, ...about.map((text) => el("p", { class: "note" }, text))),
  ];
}

/** @param {Figures} level */
function figures({ played, titles, places, formats, recent }) {
  const headline = tiles("records", { wins: String(places[0]), played: String(played) });
  if (!played) return [headline, el("p", { class: "note" }, t("records.empty"))];
  // At a table of six, two places share a title.
  const bars = [...new Set(titles)].map((title) => {
    const times = places.reduce((sum, n, place) => sum + (titles[place] === title ? n : 0), 0);
    const bar = el("span", { class: "bar", "data-title": title });
    bar.style.setProperty("--share", String(times / played));
    const count = t("records.times", { n: times });
    return el("li", {}, el("span", {}, titleName(title)), bar, el("span", {}, count));
  });
  return [
    headline,
    ...formats.flatMap(({ scoring, best, average }) => [
      el("h3", {}, scoringText(scoring)),
      tiles("records", {
        best: points(best),
        average: t("records.mean", { n: average.toFixed(1) }),
      }),
    ]),
    el("h3", {}, t("records.titles")),
    el("ul", { class: "bars" }, ...bars),
    el("h3", {}, t("records.recent", { n: recent.length })),
    lineChart({
      label: recent.map(({ title }) => titleName(title)).join(t("list.comma")),
      values: recent.map(({ place }) => place),
      ticks: titles.map((title, place) => ({ value: place, label: titleName(title) })),
      height: 24 * titles.length,
      gutter: 54,
    }),
  ];
}

/**
 * Hints would flatter it, so it leaves out the matches that had any.
 * @param {Figures["recent"]} recent
 * @param {boolean} isGrading
 */
function accuracyTrend(recent, isGrading) {
  const values = recent.flatMap(({ hinted, accuracy }) => (hinted ? [] : (accuracy ?? [])));
  const lowest = Math.min(60, ...values.map((value) => value - (value % 20)));
  const ticks = [100, 80, 60, 40, 20, 0].filter((value) => value >= lowest);
  return [
    el("h3", {}, t("records.accuracy")),
    values.length > 0 &&
      lineChart({
        label: values.map(accuracyText).join(t("list.comma")),
        values,
        ticks: ticks.map((value) => ({ value, label: accuracyText(value) })),
        gutter: 54,
      }),
    el(
      "p",
      { class: "note", id: "accuracy-note" },
      values.length > 0 && t("records.latest_accuracy", { n: values.at(-1) ?? 0 }),
      t(isGrading ? "records.grading" : "records.about_accuracy"),
    ),
  ];
}

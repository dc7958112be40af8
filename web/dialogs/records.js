// Records, by level and by the number of seats.

/** @import { Figures } from "../engine/protocol.js" */
/** @import { App } from "../main.js" */

import { lineChart } from "../ui/charts.js";
import { segmented } from "../ui/controls.js";
import { confirm, Dialog } from "../ui/dialog.js";
import { button, el, fill } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { levelName, points, scoringText, titleName } from "../ui/phrases.js";

/** @param {App} app */
export async function openRecords({ ask, flow }) {
  let summary = await ask("records");
  const dialog = new Dialog("records", t("menu.records.name"));
  const panel = el("div");
  let shown = flow.frame?.match.level ?? "normal";
  let seats = String(flow.frame?.table.seats.length);
  const draw = (level = shown, table = seats) => {
    [shown, seats] = [level, table];
    fill(panel, ...figures(summary.tables[table][level]));
  };
  const reset = async () => {
    if (!(await confirm("reset"))) return;
    summary = await ask("reset_records");
    draw();
  };
  const levels = segmented(t("level.title"), Object.keys(summary.tables[seats]), levelName, draw);
  const tableName = (/** @type {string} */ n) => t("records.seats", { n });
  const tables = segmented(t("rules.seats"), Object.keys(summary.tables), tableName, (n) =>
    draw(shown, n),
  );
  levels.set(shown);
  tables.set(seats);
  draw();
  dialog.body.append(el("div", { class: "study-tabs" }, levels.root, tables.root), panel);
  dialog.footer.append(button({ id: "reset", onclick: reset }, t("records.reset")));
  dialog.show();
}

/** @param {Figures} level */
function figures({ played, titles, places, formats, recent }) {
  const headline = tiles({ wins: String(places[0]), played: String(played) });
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
      tiles({ best: points(best), average: t("records.mean", { n: average.toFixed(1) }) }),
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

/** @param {Record<string, string>} values */
function tiles(values) {
  const tile = (/** @type {[string, string]} */ [name, value]) =>
    el("div", {}, el("dt", {}, t(`records.${name}`)), el("dd", { "data-figure": name }, value));
  return el("dl", { class: "tiles" }, ...Object.entries(values).map(tile));
}

// 今日の一戦: the days played, the streak, and the line that tells friends of a result.

/** @import { Result } from "../engine/protocol.js" */
/** @import { Calendar } from "../engine/rivalry.js" */
/** @import { App } from "../main.js" */

import { tiles } from "../ui/charts.js";
import { dayName } from "../ui/days.js";
import { Dialog } from "../ui/dialog.js";
import { button, el, fill, iconButton, spoken } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { levelName, points, versusText } from "../ui/phrases.js";
import { startDailyMatch } from "./restart.js";
import { pageAddress, waysOut } from "./text.js";

const PLACES = "①②③④";
const WEEK = [0, 1, 2, 3, 4, 5, 6];

/**
 * @param {App} app
 * @param {string} [day] Whose result to tell of. By default, today's.
 */
export async function openCalendar(app, day) {
  const calendar = await app.ask("calendar", { day });
  const { today, days, streak, longest } = calendar;
  const dialog = new Dialog("calendar", t("menu.daily.name"));
  const count = (/** @type {number} */ n) => t("daily.days", { n });
  dialog.body.append(
    ...lineToPaste(calendar),
    tiles("daily", { streak: count(streak), longest: count(longest) }),
    months(calendar),
    el("p", { class: "note" }, t("daily.about")),
  );
  const isDone = today in days;
  const play = { id: "play-daily", class: isDone ? "button" : "button primary" };
  const label = t(isDone ? "daily.again" : "daily.play");
  dialog.footer.append(button({ ...play, onclick: () => startDailyMatch(app) }, label));
  dialog.show();
}

/**
 * A day's result in one line, which names no card. Nothing if that day was not played.
 * @param {Calendar} calendar
 */
export function lineToPaste({ days, day, today, places, streak }) {
  if (!(day in days)) return [];
  const { total, par, level, hinted, counted } = days[day];
  const notes = [
    par !== null && t("daily.par", { n: par }),
    `CPU ${levelName(level)}`,
    hinted && t("history.hinted"),
    !counted && t("history.uncounted"),
    day === today && streak > 1 && t("daily.in_a_row", { n: streak }),
  ];
  const line = t("daily.line", {
    day: dayName(day, { month: "numeric", day: "numeric" }),
    result: [places.map((place) => PLACES[place]).join(""), points(total)].join(" ").trim(),
    notes: notes.filter(Boolean).join(t("list.dot")),
  });
  const text = `${line} ${pageAddress()}#daily`;
  const name = t("daily.result", { day: dayName(day) });
  const field = el("textarea", { id: "daily-line", readonly: true, "aria-label": name }, text);
  return [el("h3", {}, name), ...waysOut(field, () => ({ text }))];
}

/**
 * One month at a time, from the first that was played to this one.
 * @param {Calendar} calendar
 */
function months({ today, days }) {
  const monthOf = (/** @type {string} */ day) => +day.slice(0, 4) * 12 + +day.slice(5, 7) - 1;
  const last = monthOf(today);
  const first = Math.min(last, ...Object.keys(days).map(monthOf));
  let shown = last;
  const name = el("h3", { id: "month", "aria-live": "polite" });
  const table = el("table", { "aria-labelledby": name.id });
  const turn = (/** @type {number} */ by) => {
    shown = Math.max(first, Math.min(shown + by, last));
    const dateOf = (/** @type {number} */ n) => new Date(Date.UTC(0, shown - 1900 * 12, n));
    const sunday = 1 - dateOf(1).getUTCDay();
    const weekday = (/** @type {number} */ n) => dayName(dateOf(sunday + n), { weekday: "narrow" });
    const cell = (/** @type {number} */ n) => {
      const day = dateOf(n).toISOString().slice(0, 10);
      return monthOf(day) === shown ? dayCell(day, days[day], day === today) : el("td");
    };
    // Always six weeks, so that the arrows stay under the finger.
    const weeks = [0, 7, 14, 21, 28, 35].map((start) => WEEK.map((n) => cell(sunday + start + n)));
    name.textContent = dayName(dateOf(1), { year: "numeric", month: "long" });
    fill(
      table,
      el("tr", {}, ...WEEK.map((n) => el("th", { scope: "col" }, weekday(n)))),
      ...weeks.map((week) => el("tr", {}, ...week)),
    );
    previous.setAttribute("aria-disabled", String(shown === first));
    next.setAttribute("aria-disabled", String(shown === last));
  };
  const previous = iconButton("previous", t("daily.previous"), () => turn(-1));
  const next = iconButton("next", t("daily.next"), () => turn(1));
  turn(0);
  return el("div", { class: "calendar" }, el("div", {}, previous, name, next), table);
}

/**
 * @param {string} day
 * @param {Result | undefined} result
 * @param {boolean} isToday
 */
function dayCell(day, result, isToday) {
  const isPar = result?.counted && result.par !== null && result.total >= result.par;
  return el(
    "td",
    {
      class: result && (isPar ? "played par" : "played"),
      "data-day": day,
      "aria-current": isToday ? "date" : null,
    },
    el("span", {}, String(+day.slice(8))),
    result &&
      el("b", {}, isPar && el("span", { "aria-hidden": "true" }, "★"), String(result.total)),
    result && result.par !== null && spoken(` ${versusText("daily", result.total, result.par)}`),
  );
}

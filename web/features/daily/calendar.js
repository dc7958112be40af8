// 今日の一戦: the days played, the streak, and the line that tells friends of a result.

import { tiles } from "../../kit/charts.js";
import { button, el, fill, iconButton, setAria, spoken, unspoken } from "../../kit/dom.js";
import { actions } from "../../kit/features.js";
import { t } from "../../kit/i18n.js";
import { buttonRow, note } from "../../kit/parts.js";
import { dayName, points, sentence, sentences } from "../../kit/phrases.js";
import { sender } from "../../kit/text.js";
import { ask } from "../../shell/session.js";

const PLACES = "①②③④";
const WEEK = [0, 1, 2, 3, 4, 5, 6];

/** @type {(page: HTMLElement, day?: string) => Promise<void>} With that day's result, or today's. */
export async function showCalendar(page, day) {
  const calendar = await ask("calendar", { day });
  const { today, days, streak, longest, line } = calendar;
  const count = (/** @type {number} */ n) => t("daily.days", { n });
  const style = line ? "" : ".primary";
  const label = t(today in days ? "daily.again" : "daily.play");
  const play = buttonRow(button(`#play-daily.button${style}`, actions.daily, label));
  const record = [
    tiles("daily", { streak: count(streak), longest: count(longest) }),
    months(calendar),
    note(t("daily.about")),
  ];
  fill(page, line ? [lineToSend(line), record, play] : [play, record]);
}

/** @param {Py.DayLine} line A day's result, which names no card. */
function lineToSend({ day, places, total, notes }) {
  const text = t("daily.line", {
    day: dayName(day, { month: "numeric", day: "numeric" }),
    result: `${places.map((place) => PLACES[place]).join("")} ${points(total)}`.trim(),
    notes: sentences("dot", notes),
  });
  return [el("p#daily-line.panel", text), sender("daily", () => ({ text, fragment: "daily" }))];
}

/**
 * One month at a time, from the first that was played to this one.
 * @param {Py.Calendar} calendar
 */
function months({ today, days }) {
  const monthOf = (/** @type {string} */ day) => +day.slice(0, 4) * 12 + +day.slice(5, 7) - 1;
  const last = monthOf(today);
  const first = Math.min(last, ...Object.keys(days).map(monthOf));
  let shown = last;
  const name = el("h3#month", { "aria-live": "polite" });
  const table = el("table", { "aria-labelledby": name.id });
  const turn = (/** @type {number} */ by) => {
    shown = Math.max(first, Math.min(shown + by, last));
    const dateOf = (/** @type {number} */ n) => new Date(Date.UTC(0, shown - 1900 * 12, n));
    const sunday = 1 - dateOf(1).getUTCDay();
    const weekday = (/** @type {number} */ n) =>
      el("th", { scope: "col" }, dayName(dateOf(sunday + n), { weekday: "narrow" }));
    const cell = (/** @type {number} */ n) => {
      const day = dateOf(n).toISOString().slice(0, 10);
      return monthOf(day) === shown ? dayCell(day, days[day], day === today) : el("td");
    };
    const week = (/** @type {number} */ n) =>
      el(
        "tr",
        WEEK.map((day) => cell(sunday + 7 * n + day)),
      );
    name.textContent = dayName(dateOf(1), { year: "numeric", month: "long" });
    // Always six weeks, so that the arrows stay under the finger.
    fill(table, el("tr", WEEK.map(weekday)), WEEK.slice(0, 6).map(week));
    setAria(previous, "disabled", shown === first);
    setAria(next, "disabled", shown === last);
  };
  const previous = iconButton("previous", t("daily.previous"), () => turn(-1));
  const next = iconButton("next", t("daily.next"), () => turn(1));
  turn(0);
  return el("div.calendar", el("div", previous, name, next), table);
}

/** @type {(day: string, result: Py.DayResult | undefined, isToday: boolean) => Node} */
function dayCell(day, result, isToday) {
  const attributes = { "data-day": day, "aria-current": isToday ? "date" : null };
  const date = el("span", String(+day.slice(8)));
  if (!result) return el("td", attributes, date);
  const { total, is_par, versus } = result;
  return el(
    is_par ? "td.played.par" : "td.played",
    [attributes, date, el("b", is_par && unspoken("★"), String(total))],
    versus && spoken(` ${sentence(versus)}`),
  );
}

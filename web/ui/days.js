// The dates of 今日の一戦, such as "2027-01-15". They turn at midnight in Japan.

import { language } from "./i18n.js";

const JAPAN_MS = 9 * 3_600_000;

export function todayInJapan() {
  return new Date(Date.now() + JAPAN_MS).toISOString().slice(0, 10);
}

/**
 * @param {string | Date} day
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export function dayName(day, parts = { month: "short", day: "numeric" }) {
  return new Date(day).toLocaleDateString(language(), { ...parts, timeZone: "UTC" });
}

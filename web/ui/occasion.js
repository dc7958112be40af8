// The tab on the felt's edge that names a day's match, and the score to beat.

/** @import { Frame } from "../engine/protocol.js" */
/** @import { Target } from "../engine/rivalry.js" */

import { dayName, todayInJapan } from "./days.js";
import { byId, el, redraw } from "./dom.js";
import { t } from "./i18n.js";

const tab = byId("table").appendChild(el("p", { id: "occasion", hidden: true }));

/** @param {Frame} frame */
export function showOccasion({ match: { day, target }, practice }) {
  const parts = practice ? [] : [day && dailyName(day), target && targetText(target)];
  tab.hidden = !parts.some(Boolean);
  byId("game").classList.toggle("has-occasion", !tab.hidden);
  redraw(tab, parts, () => parts.map((part) => part && el("span", {}, part)));
}

/** @param {string} day */
export function dailyName(day) {
  return t(day === todayInJapan() ? "daily.today" : "daily.of", { day: dayName(day) });
}

/** @param {Target} target */
export function targetText({ name, total }) {
  return t(name ? "friends.target_of" : "friends.target", { n: total, who: name });
}

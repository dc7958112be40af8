// The habit that costs the person the most, with their own positions to try again.

import { el, fill } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { action, buttonRow, note } from "../../kit/parts.js";
import { sentence } from "../../kit/phrases.js";
import { ask } from "../../shell/session.js";
import { enter } from "../../table/panel.js";

/**
 * Fill `root`, if there is a habit to name. The search stops once `root` leaves the document.
 * @param {HTMLElement} root
 * @param {() => unknown} goBack Opens the sheet again, after a position has been tried.
 */
export async function showHabit(root, goBack) {
  let search;
  do search = await ask("find_habit");
  while (!search.is_done && root.isConnected);
  if (!search.habit) return;
  const { code, note: times, examples } = search.habit;
  const retry = (/** @type {Py.Moment} */ start) => () =>
    enter("start_retry", { start, mode: "ask" }, goBack);
  const tries = examples.map((at, n) => action("habit", t("habit.try", { n: n + 1 }), retry(at)));
  const words = el("p", el("b", t(`habit.${code}.name`)), el("br"), t(`habit.${code}.advice`));
  const panel = el("div.panel", words, note(sentence(times)), buttonRow(tries));
  fill(root, el("section#habit", el("h3", t("habit.title")), panel));
}

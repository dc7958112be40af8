// 詰め大富豪: the list by grade, the puzzle of the day, and the person's missed ways out.

/** @import { Entry, Missed, Shipped } from "../engine/puzzles.js" */
/** @import { App } from "../main.js" */
/** @import { Child } from "../ui/dom.js" */

import { cardRow } from "../ui/card.js";
import { segmented } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { button, el, fill, setText, spoken } from "../ui/dom.js";
import { hold } from "../ui/hold.js";
import { t } from "../ui/i18n.js";
import { startPractice } from "./practice.js";

const MARKS = ["", "○", "◎"];
/** @type {number | undefined} The grade that was last looked at. */
let lastGrade;

/**
 * @param {App} app
 * @param {string} key
 * @param {boolean} [showsAnswer]
 */
export function startPuzzle(app, key, showsAnswer = false) {
  const reply = app.ask("start_puzzle", { key, shows_answer: showsAnswer });
  return startPractice(app, reply);
}

/**
 * @param {App} app
 * @param {number} [grade]
 */
export async function openPuzzles(app, grade = lastGrade) {
  const { shipped, daily } = await app.ask("puzzles");
  const dialog = new Dialog("puzzles", t("menu.puzzles.name"));
  const count = el("p", { id: "puzzle-count", class: "note", role: "status" });
  const grid = el("div", { class: "puzzle-grid" });
  const onward = button({ id: "puzzle-onward", class: "button primary" });

  const showGrade = (/** @type {number} */ grade) => {
    const entries = shipped.filter((entry) => entry.grade === grade);
    const unsolved = entries.filter((entry) => !entry.mark);
    const { key } = unsolved[0] ?? entries[0];
    lastGrade = grade;
    tabs.set(grade);
    setText(count, t("puzzle.count", { n: entries.length - unsolved.length, of: entries.length }));
    fill(grid, ...entries.map((entry) => cell(app, entry)));
    setText(onward, t("puzzle.onward", { n: key }));
    onward.onclick = () => startPuzzle(app, key);
  };
  const grades = [...new Set(shipped.map((entry) => entry.grade))];
  const tabs = segmented(t("puzzle.grades"), grades, gradeName, showGrade);
  const ofTheDay = `${t("puzzle.number", { n: daily.key })}${t("list.dot")}${gradeName(daily.grade)}`;
  dialog.body.append(
    el("p", { class: "panel" }, t("puzzle.goal")),
    el(
      "div",
      { class: "options" },
      option("daily", () => startPuzzle(app, daily.key), ofTheDay, daily.is_done && doneTag()),
      option("missed", () => openMissed(app), t("puzzle.missed.about")),
    ),
    tabs.root,
    count,
    grid,
  );
  dialog.footer.append(onward);
  showGrade(grade ?? (shipped.find((entry) => !entry.mark) ?? shipped[0]).grade);
  dialog.show(onward);
}

/**
 * The search takes a round at a time, and stops when the dialog closes.
 * @param {App} app
 */
async function openMissed(app) {
  const dialog = new Dialog("missed", t("puzzle.missed.name"));
  const list = el("div", { class: "options" });
  const status = el("p", { id: "missed-status", class: "note", role: "status" });
  const working = el("progress", { "aria-labelledby": status.id });
  /** @type {Map<string, HTMLElement>} */
  const rows = new Map();
  setText(status, t("puzzle.missed.searching"));
  dialog.body.append(el("p", {}, t("puzzle.missed.how")), status, working, list);
  dialog.show();
  while (dialog.isOpen) {
    const { missed, is_done } = await app.ask("find_missed");
    const gone = [...rows.keys()].filter((key) => !missed.some((entry) => entry.key === key));
    const fresh = missed.filter((entry) => !rows.has(entry.key));
    for (const key of gone) {
      rows.get(key)?.remove();
      rows.delete(key);
    }
    for (const entry of fresh) rows.set(entry.key, list.appendChild(missedRow(app, entry)));
    if (fresh.length) hold(list);
    if (!is_done) continue;
    working.style.visibility = "hidden";
    const n = missed.filter((entry) => entry.mark).length;
    const of = missed.length;
    return setText(status, of ? t("puzzle.count", { n, of }) : t("puzzle.missed.none"));
  }
}

/** @param {number} grade */
export function gradeName(grade) {
  return t(`puzzle.grade.${grade}`);
}

/** @type {(name: string, onclick: () => unknown, about: string, tag?: Child) => HTMLElement} */
const option = (name, onclick, about, tag) =>
  button(
    { class: "option", "data-option": name, onclick },
    el("span", {}, el("b", {}, t(`puzzle.${name}.name`)), el("small", {}, about)),
    tag,
  );

function doneTag() {
  return el("span", { class: "tag" }, t("puzzle.daily.done"));
}

/**
 * @param {App} app
 * @param {Shipped} entry
 */
function cell(app, entry) {
  const { key, mark } = entry;
  const attributes = { "data-puzzle": key, "data-mark": mark };
  return button({ ...attributes, onclick: () => startPuzzle(app, key) }, key, markOf(entry));
}

/**
 * @param {App} app
 * @param {Missed} entry
 */
function missedRow(app, entry) {
  const onclick = () => startPuzzle(app, entry.key);
  return button({ class: "option", onclick }, cardRow(entry.hand, "small"), markOf(entry));
}

/** @param {Entry} entry */
function markOf({ mark }) {
  const sign = el("span", { "aria-hidden": "true" }, MARKS[mark]);
  return mark > 0 && el("span", { class: "solved" }, sign, spoken(t(`puzzle.mark.${mark}`)));
}

// 詰め大富豪: the list by grade, the puzzle of the day, and the person's missed ways out.

import { cardRow } from "../../kit/card.js";
import { segmented } from "../../kit/controls.js";
import { Dialog, FOCUS } from "../../kit/dialog.js";
import { button, el, fill, setText, spoken, unspoken } from "../../kit/dom.js";
import { joined, t } from "../../kit/i18n.js";
import { option, status, tag } from "../../kit/parts.js";
import { ask } from "../../shell/session.js";
import { enter } from "../../table/panel.js";

const MARKS = ["", "○", "◎"];
/** @type {number | undefined} The grade that was last looked at. */
let lastGrade;

export const gradeName = (/** @type {number} */ grade) => t(`puzzle.grade.${grade}`);

/** @type {(key: string, shows_answer?: boolean) => () => unknown} */
export const starting = (key, shows_answer) => () => enter("start_puzzle", { key, shows_answer });

/** @param {number} [first] The grade to open at. */
export async function openPuzzles(first = lastGrade) {
  const { shipped, daily } = await ask("puzzles");
  const count = status({ id: "puzzle-count" });
  const grid = el("div.puzzle-grid");
  const onward = button("#puzzle-onward.button.primary", null, FOCUS);
  const showGrade = (/** @type {number} */ grade) => {
    const entries = shipped.filter((entry) => entry.grade === grade);
    const { key } = entries.find((entry) => !entry.mark) ?? entries[0];
    lastGrade = grade;
    setText(count, countText(entries));
    fill(grid, entries.map(cell));
    setText(onward, t("puzzle.onward", { n: key }));
    onward.onclick = starting(key);
  };
  showGrade(first ?? (shipped.find((entry) => !entry.mark) ?? shipped[0]).grade);
  const grades = [...new Set(shipped.map((entry) => entry.grade))];
  const ofTheDay = joined("dot", [t("puzzle.number", { n: daily.key }), gradeName(daily.grade)]);
  const done = daily.is_done && tag(t("puzzle.daily.done"));
  const content = [
    el("p.panel", t("puzzle.goal")),
    el(
      "div.options",
      option("daily", starting(daily.key), [t("puzzle.daily.name"), ofTheDay], done),
      option("missed", openMissed, [t("puzzle.missed.name"), t("puzzle.missed.about")]),
    ),
    [segmented(t("puzzle.grades"), grades, gradeName, showGrade, lastGrade).root, count, grid],
  ];
  new Dialog("puzzles", t("menu.puzzles.name"), content, onward);
}

async function openMissed() {
  const { missed } = await ask("missed_puzzles");
  const rows = missed.map((each) =>
    button(".option", starting(each.key), cardRow(each.hand, "small"), markOf(each)),
  );
  new Dialog("missed", t("puzzle.missed.name"), [
    el("p", t("puzzle.missed.how")),
    status({ id: "missed-status" }, missed.length ? countText(missed) : t("puzzle.missed.none")),
    el("div.options", rows),
  ]);
}

const countText = (/** @type {{mark: number}[]} */ entries) =>
  t("puzzle.count", { n: entries.filter((entry) => entry.mark).length, of: entries.length });

/** @param {{key: string, mark: number}} entry */
const cell = ({ key, mark }) =>
  button(
    ".button",
    starting(key),
    { "data-puzzle": key, "data-mark": mark },
    key,
    markOf({ mark }),
  );

const markOf = (/** @type {{mark: number}} */ { mark }) =>
  mark > 0 && el("span.solved", unspoken(MARKS[mark]), spoken(t(`puzzle.mark.${mark}`)));

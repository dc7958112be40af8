// 詰め大富豪: the next puzzle, the day's, the person's missed ways out, and the list behind a fold.

import { cardRow } from "../../kit/card.js";
import { segmented } from "../../kit/controls.js";
import { Dialog, FOCUS } from "../../kit/dialog.js";
import { button, el, fill, setText, spoken, unspoken } from "../../kit/dom.js";
import { joined, t } from "../../kit/i18n.js";
import { folded, option, status, tag } from "../../kit/parts.js";
import { ask } from "../../shell/session.js";
import { enter } from "../../table/panel.js";

const MARKS = ["", "○", "◎"];

export const gradeName = (/** @type {number} */ grade) => t(`puzzle.grade.${grade}`);

/** @type {(key: string, shows_answer?: boolean) => () => unknown} */
export const starting = (key, shows_answer) => () => enter("start_puzzle", { key, shows_answer });

/** @param {number} [grade] The grade whose list is open from the start. */
export async function openPuzzles(grade) {
  const { shipped, next, daily } = await ask("puzzles");
  const done = daily.is_done && tag(t("puzzle.daily.done"));
  const list = folded(t("puzzle.do.list"), byGrade(shipped, grade ?? next.grade));
  list.toggleAttribute("open", Boolean(grade));
  const content = [
    el("div#next-puzzle", el("b", nameOf(next)), cardRow(next.hand), el("p", t("puzzle.goal"))),
    el(
      "div.options",
      option("daily", starting(daily.key), [t("puzzle.daily.name"), nameOf(daily)], done),
      option("missed", openMissed, [t("puzzle.missed.name"), t("puzzle.missed.about")]),
    ),
    list,
  ];
  const label = t("puzzle.onward", { n: next.key });
  const onward = button("#puzzle-onward.button.primary", starting(next.key), FOCUS, label);
  new Dialog("puzzles", t("menu.puzzles.name"), content, onward);
  list.addEventListener("toggle", () => list.scrollIntoView({ block: "start" }));
}

const nameOf = (/** @type {Py.Shipped} */ { key, grade }) =>
  joined("dot", [t("puzzle.number", { n: key }), gradeName(grade)]);

/** @type {(shipped: Py.Shipped[], first: number) => Content} */
function byGrade(shipped, first) {
  const [count, grid] = [status({ id: "puzzle-count" }), el("div.puzzle-grid")];
  const show = (/** @type {number} */ grade) => {
    const entries = shipped.filter((entry) => entry.grade === grade);
    setText(count, countText(entries));
    fill(grid, entries.map(cell));
  };
  show(first);
  const grades = [...new Set(shipped.map((entry) => entry.grade))];
  return [segmented(t("puzzle.grades"), grades, gradeName, show, first).root, count, grid];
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

// A puzzle on the table: what its panel says and shows, and where its buttons lead.

/** @import { Caption } from "../../table/panel.js" */

import { el } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { seatName, termName } from "../../kit/phrases.js";
import { leave } from "../../table/panel.js";
import { sequence } from "../../table/turn/hint.js";
import { optionName } from "../../table/turn/reasons.js";
import { gradeName, openPuzzles, starting } from "./list.js";

/** @type {(puzzle: Py.Solving, frame: Py.Frame) => Caption} */
export function caption(puzzle, { table }) {
  const { key, number, grade, next, stage, refutation, answer, moral } = puzzle;
  /** @type {(name: string, act: () => unknown) => Required<Caption>["buttons"][0]} */
  const action = (name, act) => ({ id: `puzzle-${name}`, label: t(`puzzle.do.${name}`), act });
  const retry = action("retry", starting(key));
  const onward = next ? action("next", starting(next)) : action("leave", leave);
  const title = number && grade && `${t("puzzle.number", { n: number })} ${gradeName(grade)}`;
  const heading = title || t("puzzle.missed.name");
  const common = { name: t("menu.puzzles.name"), exit: t("puzzle.exit"), heading };

  if (refutation) {
    const draw = () => [
      refutation.plays.map(({ seat, melds }) =>
        el("span", el("small", seatName(table, seat)), sequence(melds)),
      ),
      refutation.goes_on && "…",
    ];
    return {
      ...common,
      heading: t("puzzle.wrong"),
      words: t(`puzzle.refuted.${refutation.code}`),
      tone: "slip",
      detail: { data: refutation, draw },
      buttons: [action("answer", starting(key, true)), retry],
    };
  }
  const lesson = moral ? moralText(moral) : "";
  if (stage === "answer") {
    const detail = { data: answer, draw: () => sequence(answer) };
    const words = puzzle.is_fixed ? lesson : t("puzzle.answer_example");
    return { ...common, words, tone: "rest", detail, buttons: [retry, onward] };
  }
  if (stage === "solved") {
    const heading = t(puzzle.is_helped ? "puzzle.solved_helped" : "puzzle.solved");
    const list = action("list", () => openPuzzles(grade ?? undefined));
    return { ...common, heading, words: lesson, tone: "done", buttons: [list, onward] };
  }
  // The panel has room for one name, and the table lists them all.
  const [rules, another] = puzzle.unusual_rules.map(termName);
  const words = rules && !another ? t("puzzle.task_with", { rules }) : t("puzzle.task");
  return { ...common, words, tone: "task" };
}

/** @param {Py.Moral} moral */
function moralText({ code, ...moves }) {
  const names = Object.entries(moves).map(([role, move]) => [role, optionName([move])]);
  return t(`puzzle.moral.${code}`, Object.fromEntries(names));
}

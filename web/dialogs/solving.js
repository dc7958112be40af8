// A puzzle on the table: what its panel says and shows, and where its buttons lead.

/** @import { Move } from "../engine/protocol.js" */
/** @import { Solving } from "../engine/puzzles.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Caption } from "../ui/practice.js" */
/** @import { Controls } from "./practice.js" */

import { cardChips, cardNames, RANKS, suitMark } from "../ui/card.js";
import { el, spoken } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { seatName, termName } from "../ui/phrases.js";
import { isMeld, optionName } from "../ui/reasons.js";
import { gradeName, openPuzzles, startPuzzle } from "./puzzles.js";

/**
 * @param {Solving} puzzle
 * @param {Controls} controls
 * @returns {Caption}
 */
export function puzzleCaption(puzzle, { app, leave }) {
  const { key, number, grade, next, stage, refutation, answer, unseen, played } = puzzle;
  /** @type {(name: string, act: () => unknown) => {id: string, label: string, act: () => unknown}} */
  const action = (name, act) => ({ id: `puzzle-${name}`, label: t(`puzzle.do.${name}`), act });
  const retry = action("retry", () => startPuzzle(app, key));
  const list = action("list", () => openPuzzles(app, grade ?? undefined));
  const onward = next ? action("next", () => startPuzzle(app, next)) : action("leave", leave);
  const name = t("menu.puzzles.name");
  const title =
    number && grade
      ? `${t("puzzle.number", { n: number })} ${gradeName(grade)}`
      : t("puzzle.missed.name");
  const common = { name, exit: t("puzzle.exit"), heading: title };

  if (refutation) {
    const draw = () => [
      ...refutation.plays.map(({ seat, melds }) => labelled(seatName(seat), sequence(melds))),
      refutation.goes_on && "…",
    ];
    return {
      ...common,
      heading: t("puzzle.wrong"),
      words: t(`puzzle.refuted.${refutation.code}`),
      tone: "slip",
      detail: { data: refutation, draw },
      buttons: [action("answer", () => startPuzzle(app, key, true)), retry],
    };
  }
  if (stage === "answer") {
    const detail = { data: answer, draw: () => sequence(answer) };
    const words = t(puzzle.is_fixed ? "puzzle.answer" : "puzzle.answer_example");
    return { ...common, words, tone: "rest", detail, buttons: [retry, onward] };
  }
  if (stage === "solved") {
    const words = t(puzzle.is_helped ? "puzzle.solved_helped" : "puzzle.solved");
    return { ...common, heading: t("puzzle.right"), words, tone: "done", buttons: [list, onward] };
  }
  const rules = puzzle.unusual_rules.map(termName).join(t("list.dot"));
  // More names than one would crowd the cards out, and the table lists them all.
  const words =
    puzzle.unusual_rules.length === 1 ? t("puzzle.task_with", { rules }) : t("puzzle.task");
  const [label, cards] = played ? ["played", played] : ["unseen", unseen];
  const draw = () => [el("small", {}, t(`puzzle.${label}`)), ...byRank(cards)];
  return { ...common, words, tone: "task", detail: { data: [label, cards], draw } };
}

/** @type {(label: string, content: Child[]) => HTMLElement} */
const labelled = (label, content) => el("span", {}, el("small", {}, label), ...content);

/** @param {Move[]} moves */
function sequence(moves) {
  return moves.flatMap((move, index) => [
    index > 0 && el("span", { "aria-hidden": "true" }, "→"),
    isMeld(move) ? cardChips(move.faces) : optionName(move.kind === "pass" ? [] : [move]),
  ]);
}

/**
 * One chip for each rank, with its suits: that is how cards are counted, and it fits a phone.
 * @param {string[]} cards
 */
function byRank(cards) {
  const jokers = cards.filter((card) => card === "JK");
  const chips = RANKS.map((rank) => {
    const suits = cards.filter((card) => card !== "JK" && card.slice(1) === rank);
    const marks = suits.map((card) => suitMark(card[0]));
    return marks.length > 0 && el("span", { class: "chip", "aria-hidden": "true" }, rank, ...marks);
  });
  const wild = { class: "chip", "data-suit": "JK", "aria-hidden": "true" };
  return [spoken(cardNames(cards)), ...chips, ...jokers.map(() => el("span", wild, "JK"))];
}

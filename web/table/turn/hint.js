// A hint's sure way out, or its candidates once unfolded. They lie over the person's plaque, so
// nothing moves.

import { cardChips, meldChips } from "../../kit/card.js";
import { button, byId, el, redraw, setAria, spoken, unspoken } from "../../kit/dom.js";
import { joined, t } from "../../kit/i18n.js";
import { isMeld, optionName, ranksOf, reasonText } from "./reasons.js";

/**
 * A hint, with the candidate that is selected.
 * @typedef {Py.Hint & {picked: number, isUnfolded?: boolean}} Advice
 */

/**
 * @param {Advice | null} advice
 * @param {boolean} isChoice
 * @param {(advice: Advice, index: number) => void} follow Selects a candidate, and shows it again.
 */
export function showHint(advice, isChoice, follow) {
  const [root, fold] = [byId("candidates"), byId("hint-more")];
  const isShown = Boolean(advice?.line.length || advice?.isUnfolded);
  const takesFocus = advice && document.activeElement === byId("hint");
  const pick = (/** @type {number} */ at) => advice && follow({ ...advice, isUnfolded: true }, at);
  fold.hidden = !advice || advice.line.length > 0 || advice.candidates.length < 2;
  fold.onclick = () => {
    pick(0);
    root.querySelector("button")?.focus();
  };
  redraw(root, advice && isShown && [advice.candidates, advice.line], () => {
    if (!advice || !isShown) return [];
    if (advice.line.length) return [wayOut(advice.line)];
    return advice.candidates.map((each, at) => candidate(advice, each, isChoice, () => pick(at)));
  });
  root.hidden = !isShown;
  root.classList.toggle("has-way-out", Boolean(advice?.line.length));
  byId("player").classList.toggle("gives-way", isShown);
  const buttons = [...root.querySelectorAll("button")];
  for (const [at, each] of buttons.entries()) {
    setAria(each, "pressed", at === advice?.picked);
  }
  if (takesFocus) byId(advice.moves.length ? "play" : "pass").focus();
}

/** @type {(advice: Advice, isChoice: boolean, table: Py.Table) => string} */
export function adviceText(advice, isChoice, table) {
  const [best, picked] = [advice.candidates[0], advice.candidates[advice.picked]];
  const move = optionName(best?.moves ?? advice.moves, isChoice);
  if (picked && picked !== best) {
    const other = optionName(picked.moves, isChoice);
    if (picked.percent === best?.percent) return t("reason.about_equal", { other });
    return t("hint.other", {
      other,
      goal: goalName(advice),
      n: picked.percent,
      best: best.percent,
    });
  }
  const reason = advice.reason ? reasonText(advice.reason, table) : "";
  return t("hint.advice", { move, reason }).trim();
}

/** @param {Py.Hint} hint */
function goalName({ goal }) {
  return goal?.or_better ? t("hint.top", { n: goal.place }) : t(`hint.place.${goal?.place}`);
}

/**
 * @param {Py.Hint} hint
 * @param {Py.Candidate} candidate
 * @param {boolean} isChoice
 * @param {() => void} onclick
 */
function candidate(hint, { moves, percent }, isChoice, onclick) {
  const [move, goal] = [optionName(moves, isChoice), goalName(hint)];
  const label = t("hint.candidate", { move, goal, n: percent });
  const text = moves[0]?.kind === "name" ? ranksOf(moves) : !moves.length && move;
  return button(
    ".candidate",
    onclick,
    { "aria-label": label },
    el("span", text || chipsOf(moves)),
    el("small", goal, " ", el("b", `${percent}%`)),
  );
}

/** @param {Py.Move[]} moves One meld, or the cards of one choice. */
function chipsOf(moves) {
  return meldChips(
    moves.flatMap((move) => move.faces),
    moves[0]?.kind === "run",
  );
}

/**
 * Moves with arrows between them, where there is room for every card.
 * @type {(moves: Py.Move[], drawFirst?: typeof cardChips) => Content}
 */
export const sequence = (moves, drawFirst = cardChips) =>
  moves.map((move, at) => [
    at > 0 && unspoken("→"),
    isMeld(move) ? (at ? cardChips : drawFirst)(move.faces) : el("span", optionName([move])),
  ]);

/** @param {Py.Move[]} line */
function wayOut(line) {
  /** @type {Py.Move[][]} The melds, and the moves of each choice together. */
  const steps = [];
  for (const move of line) {
    const last = steps.at(-1);
    if (last?.[0]?.kind === move.kind && !isMeld(move)) last.push(move);
    else steps.push([move]);
  }
  const said = steps.map((moves) => optionName(moves));
  const drawn = steps.map((moves) => unspoken(step(moves)));
  const told = spoken(t("hint.way_out", { said: joined("comma", said) }));
  return el("p#way-out", { role: "status" }, told, drawn);
}

/** @param {Py.Move[]} moves */
function step(moves) {
  const [first] = /** @type {[Py.Move]} */ (moves);
  if (isMeld(first)) return [chipsOf(moves)];
  return first.kind === "name" ? [optionName(moves)] : [t(`hint.${first.kind}`), chipsOf(moves)];
}

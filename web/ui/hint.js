// A hint's candidates, or its sure way out. They lie over the person's plaque, so nothing moves.

/** @import { Candidate, Hint, Move } from "../engine/protocol.js" */

import { meldChips } from "./card.js";
import { button, byId, el, redraw, spoken } from "./dom.js";
import { hold } from "./hold.js";
import { t } from "./i18n.js";
import { isMeld, optionName, ranksOf, reasonText } from "./reasons.js";

/** @typedef {Hint & {picked: number}} Advice A hint, with the candidate that is selected. */

/**
 * @param {Advice | null} advice
 * @param {boolean} isChoice
 * @param {(index: number) => void} pick
 */
export function showHint(advice, isChoice, pick) {
  const root = byId("candidates");
  const isShown = Boolean(advice?.candidates.length);
  const takesFocus = isShown && document.activeElement === byId("hint");
  redraw(root, advice && [advice.candidates, advice.line], () => {
    if (!advice) return [];
    if (advice.line.length) return [wayOut(advice.line)];
    return advice.candidates.map((each, at) => candidate(advice, each, isChoice, () => pick(at)));
  });
  // One of them appears under the finger that asked.
  if (root.hidden && isShown) hold(root);
  root.hidden = !isShown;
  root.classList.toggle("has-way-out", Boolean(advice?.line.length));
  byId("player").classList.toggle("gives-way", isShown);
  const buttons = [...root.querySelectorAll("button")];
  for (const [at, each] of buttons.entries()) {
    each.setAttribute("aria-pressed", String(at === advice?.picked));
  }
  if (takesFocus) (buttons[0] ?? byId(advice?.moves.length ? "play" : "pass")).focus();
}

/**
 * @param {Advice} advice
 * @param {boolean} isChoice
 */
export function adviceText(advice, isChoice) {
  const [best, picked] = [advice.candidates[0], advice.candidates[advice.picked]];
  const move = optionName(best?.moves ?? advice.moves, isChoice);
  if (picked && picked !== best) {
    const other = optionName(picked.moves, isChoice);
    if (picked.percent === best?.percent) return t("reason.about_equal", { other });
    return t("hint.other", {
      other,
      goal: goalName(advice),
      n: picked.percent,
      best: best?.percent ?? 0,
    });
  }
  return t("hint.advice", { move, reason: advice.reason ? reasonText(advice.reason) : "" }).trim();
}

/** @param {Hint} hint */
function goalName({ goal }) {
  return goal?.or_better ? t("hint.top", { n: goal.place }) : t(`hint.place.${goal?.place}`);
}

/**
 * @param {Hint} hint
 * @param {Candidate} candidate
 * @param {boolean} isChoice
 * @param {() => void} onclick
 */
function candidate(hint, { moves, percent }, isChoice, onclick) {
  const [move, goal] = [optionName(moves, isChoice), goalName(hint)];
  const label = t("hint.candidate", { move, goal, n: percent });
  const text = moves[0]?.kind === "name" ? ranksOf(moves) : !moves.length && move;
  return button(
    { class: "candidate", "aria-label": label, onclick },
    el("span", {}, text || chipsOf(moves)),
    el("small", {}, goal, " ", el("b", {}, `${percent}%`)),
  );
}

/** @param {Move[]} moves One meld, or the cards of one choice. */
function chipsOf(moves) {
  return meldChips(
    moves.flatMap((move) => move.faces),
    moves[0]?.kind === "run",
  );
}

/** @param {Move[]} line */
function wayOut(line) {
  /** @type {Move[][]} The melds, and the moves of each choice together. */
  const steps = [];
  for (const move of line) {
    const last = steps.at(-1);
    if (last?.[0]?.kind === move.kind && !isMeld(move)) last.push(move);
    else steps.push([move]);
  }
  const said = steps.map((moves) => optionName(moves)).join(t("list.comma"));
  const drawn = steps.map((moves) => el("span", { "aria-hidden": "true" }, ...step(moves)));
  return el("p", { id: "way-out", role: "status" }, spoken(t("hint.way_out", { said })), ...drawn);
}

/** @param {Move[]} moves */
function step(moves) {
  const [first] = /** @type {[Move]} */ (moves);
  if (isMeld(first)) return [chipsOf(moves)];
  return first.kind === "name" ? [optionName(moves)] : [t(`hint.${first.kind}`), chipsOf(moves)];
}

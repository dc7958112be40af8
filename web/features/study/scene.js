// One decision of a review, on the table as it stood, and the way to play on from it.

import { Dialog } from "../../kit/dialog.js";
import { button, el, fill, iconButton, setAria } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { folded, note } from "../../kit/parts.js";
import { makeStage } from "./stage.js";
import { comparison, explanation, gradeBadge, oddsText } from "./verdicts.js";

/**
 * @param {number} round
 * @param {number[]} steps How many moves have been made at each step of its replay.
 * @param {Py.Decision[]} decisions
 * @param {number} shown The position in `decisions` to open at.
 * @param {false | ((decision: Py.Decision) => unknown)} retry
 */
export async function openScene(round, steps, decisions, shown, retry) {
  const moves = el("div");
  const stage = makeStage(moves);
  const words = el("p#scene-verdict", { role: "status" });
  const odds = note();
  const numbers = folded(t("dialog.numbers"), odds);
  const title = () => t("review.scene", { round: round + 1, n: decisions[shown].number });
  let wanted = shown;

  /** @param {number} position */
  async function show(position) {
    wanted = Math.max(0, Math.min(position, decisions.length - 1));
    const decision = decisions[wanted];
    const picture = await stage.show({
      round,
      step: steps.lastIndexOf(decision.index),
      reveal: false,
    });
    if (!picture) return;
    shown = wanted;
    fill(moves, comparison(decision));
    fill(words, gradeBadge(decision), " ", explanation(decision, picture.table));
    numbers.hidden = !decision.odds;
    fill(odds, decision.odds && oddsText(decision.odds));
    setAria(previous, "disabled", shown === 0);
    setAria(next, "disabled", shown === decisions.length - 1);
  }

  const turn = async (/** @type {number} */ by) => {
    await show(wanted + by);
    dialog.heading.textContent = title();
  };
  const previous = iconButton("previous", t("review.previous"), () => turn(-1));
  const next = iconButton("next", t("review.next"), () => turn(1));
  const again =
    retry && button("#scene-retry.button.primary", () => retry(decisions[shown]), t("retry.title"));
  await show(shown);
  const dialog = new Dialog(
    "scene",
    title(),
    [stage.root, el("div", words, numbers)],
    [previous, again, next],
  );
}

// One decision of a review, on the table as it stood, and the way to play on from it.

/** @import { Decision, Outline } from "../engine/protocol.js" */
/** @import { Ask } from "../engine/protocol.js" */

import { Dialog } from "../ui/dialog.js";
import { button, el, fill, iconButton } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { announcement } from "../ui/phrases.js";
import { Stage } from "./stage.js";
import { comparison, explanation, gradeBadge } from "./verdicts.js";

/**
 * @param {object} scene
 * @param {Ask} scene.ask
 * @param {number} scene.round
 * @param {Outline["rounds"][number]} scene.outline
 * @param {Decision[]} scene.decisions
 * @param {(decision: Decision) => unknown} scene.retry
 * @param {number} first The position in `decisions` to open at.
 */
export async function openScene({ ask, round, outline, decisions, retry }, first) {
  const dialog = new Dialog("scene", "");
  const moves = el("div");
  const stage = new Stage(moves);
  const words = el("p", { id: "scene-verdict", role: "status" });
  let [wanted, shown] = [first, first];

  /** @param {number} position */
  async function show(position) {
    wanted = Math.max(0, Math.min(position, decisions.length - 1));
    const [mine, decision] = [wanted, decisions[wanted]];
    const step = outline.moves.lastIndexOf(decision.index);
    const { table, events } = await ask("replay", { round, step, reveal: false });
    if (mine !== wanted) return;
    shown = mine;
    dialog.heading.textContent = t("review.scene", { round: round + 1, n: decision.number });
    stage.show(table, step ? announcement(events) : t("announce.round", { round: round + 1 }));
    fill(moves, comparison(decision, true));
    fill(words, gradeBadge(decision), " ", explanation(decision));
    previous.setAttribute("aria-disabled", String(shown === 0));
    next.setAttribute("aria-disabled", String(shown === decisions.length - 1));
  }

  const previous = iconButton("previous", t("review.previous"), () => show(wanted - 1));
  const next = iconButton("next", t("review.next"), () => show(wanted + 1));
  const onclick = () => retry(decisions[shown]);
  const again = button({ id: "scene-retry", class: "button primary", onclick }, t("retry.title"));
  dialog.body.append(stage.root, words);
  dialog.footer.append(previous, again, next);
  await show(first);
  dialog.show();
}

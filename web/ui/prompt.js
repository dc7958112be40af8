// The line under the hand, and the sentences for it that take some putting together.

/** @import { Choice, Move } from "../engine/protocol.js" */

import { byId, el, redraw } from "./dom.js";
import { t } from "./i18n.js";
import { moveName, ruleName, seatName } from "./phrases.js";

/**
 * @param {string} text
 * @param {string} [tone]
 * @param {string[]} [tags]
 */
export function say(text, tone = "", tags = []) {
  const prompt = byId("prompt");
  prompt.dataset.tone = tone;
  redraw(prompt, [text, tags], () => [
    el("span", {}, text, ...tags.flatMap((tag) => [" ", el("span", { class: "tag" }, tag)])),
  ]);
}

/** @param {Choice} choice */
export function choiceText({ kind, rule, to, is_exchange, most, left }) {
  const params = { rule: ruleName(rule), to: to === null ? "" : seatName(to), n: most, left };
  return t(`choice.${kind}.${is_exchange ? "exactly" : "prompt"}`, params);
}

/**
 * @param {{moves: Move[], reason: string | null}} advice
 * @param {boolean} isChoice
 */
export function adviceText({ moves, reason }, isChoice) {
  const nothing = t(isChoice ? "hint.nothing" : "move.pass");
  const move = moves.map(moveName).join(t("list.comma")) || nothing;
  return t("hint.advice", { move, reason: reason ? t(`hint.reason.${reason}`) : "" }).trim();
}

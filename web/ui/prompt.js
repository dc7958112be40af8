// The line under the hand, and the sentences for it that take some putting together.

/** @import { Choice } from "../engine/protocol.js" */

import { byId, el, redraw } from "./dom.js";
import { t } from "./i18n.js";
import { ruleName, seatName } from "./phrases.js";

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

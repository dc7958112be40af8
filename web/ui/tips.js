// One sentence on a rule: the first time that it fires, and whenever its mark is tapped.

/** @import { Firsts } from "../app/firsts.js" */

import { button, el, fill } from "./dom.js";
import { onFrame } from "./frames.js";
import { hold } from "./hold.js";
import { hasText, t } from "./i18n.js";
import { termName } from "./phrases.js";

const SHOWN_MS = 6000;

/** @param {{firsts: Firsts}} app */
export function explainRules({ firsts }) {
  onFrame((frame, arrival) => {
    const tip = /** @type {HTMLElement} */ (document.querySelector("#table .tip"));
    if (arrival === "dealt") fill(tip);
    if (frame.practice || arrival === "still") return;
    const fired = frame.events.flatMap((each) => each.causes);
    const rule = fired.find((name) => firsts.take(`rule:${name}`));
    if (rule) showTip(tip, rule);
  });
}

/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();

/**
 * @param {HTMLElement} tip The place for it on a table.
 * @param {string} code A rule or a term.
 */
export function showTip(tip, code) {
  const about = hasText(`term_about.${code}`) ? t(`term_about.${code}`) : t(`rule.${code}.about`);
  const onclick = () => {
    fill(tip);
    if (tip.parentElement) hold(tip.parentElement);
  };
  fill(tip, button({ class: null, onclick }, el("b", {}, termName(code)), " ", about));
  tip.dataset.about = code;
  tip.toggleAttribute("data-marked", isMarked(tip));
  clearTimeout(timers.get(tip));
  timers.set(tip, setTimeout(fill, SHOWN_MS, tip));
}

/**
 * A tip on something in force goes when its mark does.
 * @param {HTMLElement} tip
 */
export function dropStaleTip(tip) {
  if (tip.hasAttribute("data-marked") && !isMarked(tip)) fill(tip);
}

/** @param {HTMLElement} tip */
function isMarked({ dataset: { about = "" }, parentElement: felt }) {
  // Two locks share one mark.
  const names = about.endsWith("_lock") ? [about, "both_locks"] : [about];
  return names.some((name) => felt?.querySelector(`[data-mark="${name}"]`));
}

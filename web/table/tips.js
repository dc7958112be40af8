// One sentence on a rule: the first time that it fires, and whenever its mark is tapped.

import { button, el, fill } from "../kit/dom.js";
import { firstText } from "../kit/i18n.js";
import { termName } from "../kit/phrases.js";
import { isFirst } from "../shell/storage.js";

const SHOWN_MS = 6000;

/** @type {(frame: Py.Frame, arrival: Arrival) => void} */
export function explainNewRules({ events }, arrival) {
  const tip = /** @type {HTMLElement} */ (document.querySelector("#table .tip"));
  if (arrival === "dealt") fill(tip);
  if (arrival === "still" || arrival === "saved") return;
  const rule = events.flatMap((each) => each.causes).find((name) => isFirst(`rule:${name}`));
  if (rule) showTip(tip, rule);
}

/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();

/**
 * @param {HTMLElement} tip The place for it on a table.
 * @param {string} code A rule or a term.
 */
export function showTip(tip, code) {
  const about = firstText(`term_about.${code}`, `rule.${code}.about`);
  fill(
    tip,
    button("", () => fill(tip), el("b", termName(code)), " ", about),
  );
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

// One sentence on a rule: the first time that it fires, and whenever its mark is tapped.

/** @import { Firsts } from "../app/firsts.js" */
/** @import { Frame } from "../engine/protocol.js" */
import { el, fill } from "./dom.js";
import { hasText, t } from "./i18n.js";
import { termName } from "./phrases.js";

const SHOWN_MS = 6000;

/** @param {{firsts: Firsts}} app */
export function explainRules({ firsts }) {
  addEventListener("frame", (event) => {
    /** @type {{frame: Frame, arrival: string}} */
    const { frame, arrival } = /** @type {CustomEvent} */ (event).detail;
    if (frame.practice || arrival === "still") return;
    const fired = frame.events.flatMap((each) => each.causes);
    const rule = fired.find((name) => firsts.take(`rule:${name}`));
    if (rule) showTip(/** @type {Element} */ (document.querySelector("#table .tip")), rule);
  });
}

/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();

/**
 * @param {Element} tip The place for it on a table.
 * @param {string} code A rule or a term.
 */
export function showTip(tip, code) {
  const about = hasText(`term_about.${code}`) ? t(`term_about.${code}`) : t(`rule.${code}.about`);
  fill(tip, el("span", {}, el("b", {}, termName(code)), " ", about));
  clearTimeout(timers.get(tip));
  timers.set(tip, setTimeout(fill, SHOWN_MS, tip));
}

// One sentence on a rule: the first time that it fires, and whenever its mark is tapped.

import { el } from "../kit/dom.js";
import { firstText } from "../kit/i18n.js";
import { post } from "../kit/notices.js";
import { termName } from "../kit/phrases.js";
import { isFirst } from "../shell/storage.js";

const SHOWN_MS = 5500;

/** @type {(frame: Py.Frame, arrival: Arrival) => void} */
export function explainNewRules({ events }, arrival) {
  if (arrival === "still" || arrival === "saved") return;
  const rule = events.flatMap((each) => each.causes).find((name) => isFirst(`rule:${name}`));
  if (rule) post("tip", tip(rule), SHOWN_MS, { isOnce: true });
}

/** @type {(mark: string, place: HTMLElement) => void} */
export const explainMark = (mark, place) => post(`mark-${mark}`, tip(mark), SHOWN_MS, { place });

/** @param {string} code A rule or a term. */
function tip(code) {
  const about = firstText(`term_about.${code}`, `rule.${code}.about`);
  return el("p.tip", el("span", el("b", termName(code)), " ", about));
}

// The big moments: a word across the table, and gold leaf for a win. The announcer says them too.

/** @import { Frame, GameEvent } from "../engine/protocol.js" */

import { PERSON } from "../engine/person.js";
import { byId, el, fill } from "./dom.js";
import { mayMove } from "./motion.js";
import { termName } from "./phrases.js";

const LEAVES = { "round-over": 24, "match-over": 80 };
/** @type {Record<string, string>} The events that take the whole table, each with its style. */
const GRAND = { revolution: "grand", counter_revolution: "grand", downfall: "grand dark" };

/** Resolves once no scene is holding up play. */
export async function scenesOver() {}

/** @param {Frame} frame */
export function celebrate({ events, phase, results }) {
  const stage = byId("moment");
  if (!mayMove()) return;
  if (results?.standings[0] === PERSON && (phase === "round-over" || phase === "match-over")) {
    return fill(stage, ...Array.from({ length: LEAVES[phase] }, leaf));
  }
  const banner = events.map(bannerFor).find(Boolean);
  if (banner) fill(stage, banner);
}

/** @param {GameEvent} event */
function bannerFor({ kind, rule, seat }) {
  if (kind in GRAND) return banner(termName(kind), GRAND[kind]);
  if (kind === "out" && seat === PERSON) return banner(termName(kind), "brief");
  return kind === "clear" && rule ? banner(termName(rule), "brief") : null;
}

/**
 * @param {string} text
 * @param {string} style
 */
function banner(text, style) {
  return el("div", { class: `banner ${style}`, onanimationend: removeSelf }, el("span", {}, text));
}

function leaf() {
  const node = el("i", { class: "leaf", onanimationend: removeSelf });
  for (const name of ["--x", "--drift", "--delay"]) {
    node.style.setProperty(name, Math.random().toFixed(3));
  }
  return node;
}

/** @param {AnimationEvent} event */
function removeSelf({ target, currentTarget }) {
  if (target === currentTarget && target instanceof Element) target.remove();
}

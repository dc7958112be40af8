// The big moments: a word across the table, and gold leaf for a win. The announcer says them too.

/** @import { Frame, GameEvent } from "../engine/protocol.js" */

import { byId, el, fill } from "./dom.js";
import { t } from "./i18n.js";
import { mayMove } from "./motion.js";
import { ruleName } from "./phrases.js";

const LEAVES = { "round-over": 24, "match-over": 80 };

/** @param {Frame} frame */
export function celebrate({ events, phase, results }) {
  const stage = byId("moment");
  if (!mayMove()) return;
  if (results?.standings[0] === 0 && (phase === "round-over" || phase === "match-over")) {
    return fill(stage, ...Array.from({ length: LEAVES[phase] }, leaf));
  }
  const banner = events.map(bannerFor).find(Boolean);
  if (banner) fill(stage, banner);
}

/** @param {GameEvent} event */
function bannerFor({ kind, rule, seat }) {
  if (kind === "revolution") return banner(ruleName("revolution"), "grand");
  if (kind === "counter_revolution") return banner(t("effect.counter_revolution"), "grand");
  if (kind === "downfall") return banner(ruleName("downfall"), "grand dark");
  if (kind === "out" && seat === 0) return banner(t("effect.out"), "brief");
  return kind === "clear" && rule ? banner(ruleName(rule), "brief") : null;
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

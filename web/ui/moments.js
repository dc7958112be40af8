// The big moments: a scene, a word across the table, and gold leaf for a win. The announcer says
// them too.

/** @import { Frame, GameEvent } from "../engine/protocol.js" */

import { PERSON } from "../engine/person.js";
import { byId, el, fill } from "./dom.js";
import { exchangeScene } from "./exchange.js";
import { isRepeatTap } from "./hold.js";
import { after, mayMove } from "./motion.js";
import { termName } from "./phrases.js";
import { react } from "./reactions.js";

const SCENE_MS = 3200;
const LEAVES = { "round-over": 24, "match-over": 80 };
/** @type {Record<string, string>} The events that take the whole table, each with its style. */
const GRAND = {
  revolution: "grand",
  counter_revolution: "grand",
  downfall: "grand dark",
  uprising: "grand dark",
  upheaval: "grand dark",
};

let sceneEnded = Promise.resolve();
let endScene = () => {};

/** Resolves once no scene is holding up play. */
export function scenesOver() {
  return sceneEnded;
}

/** @param {Frame} frame */
export function celebrate(frame) {
  const { events, phase, results } = frame;
  const stage = byId("moment");
  endScene();
  // Nothing is left over from the last round, or lies over the results.
  if (results || !frame.moves) fill(stage);
  const scene = exchangeScene(frame);
  if (scene) {
    perform(scene);
    // What had the scene needs no banner.
    const rest = events.filter((event) => event.kind !== frame.table.exchange?.kind);
    sceneEnded.then(() => unfurl(rest));
    return;
  }
  if (!results) react(frame);
  if (!mayMove()) return;
  if (results?.standings[0] === PERSON && (phase === "round-over" || phase === "match-over")) {
    return fill(stage, ...Array.from({ length: LEAVES[phase] }, leaf));
  }
  if (isSolvedBy(frame)) fill(stage, ...Array.from({ length: LEAVES["round-over"] }, leaf));
  unfurl(events);
}

/** @param {Frame} frame */
function isSolvedBy({ practice, events }) {
  const isSolved = practice?.kind === "puzzle" && practice.stage === "solved";
  return isSolved && events.some((event) => event.kind === "out");
}

/** @param {GameEvent[]} events */
function unfurl(events) {
  const stage = byId("moment");
  const grandFirst = [...events.filter((event) => event.kind in GRAND), ...events];
  const banner = mayMove() && grandFirst.map(bannerFor).find(Boolean);
  if (!banner) return;
  stage.querySelector(".banner")?.remove();
  stage.prepend(banner);
}

/**
 * Cover the game until the scene has run, or until a tap or a key.
 * @param {HTMLElement} scene
 */
function perform(scene) {
  fill(byId("moment"), scene);
  sceneEnded = new Promise((resolve) => {
    const end = () => {
      timer.cancel();
      removeEventListener("keydown", end);
      scene.remove();
      resolve();
    };
    const timer = after(SCENE_MS, end);
    addEventListener("keydown", end);
    endScene = end;
  });
  scene.addEventListener("click", (event) => {
    event.stopPropagation();
    // The second half of a double tap was meant for the button that began the scene.
    if (!event.detail || !isRepeatTap()) endScene();
  });
}

/** @param {GameEvent} event */
function bannerFor({ kind, rule, seat, term }) {
  if (kind in GRAND) return banner(termName(term), GRAND[kind]);
  const isBrief = kind === "out" ? seat === PERSON : kind === "clear" && rule;
  return isBrief ? banner(termName(term), "brief") : null;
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

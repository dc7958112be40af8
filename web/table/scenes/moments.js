// The big moments: a scene, a word across the table, and gold leaf for a win. The announcer says
// them too.

import { byId, el, fill, setVariables } from "../../kit/dom.js";
import { isRepeatTap } from "../../kit/hold.js";
import { after, mayMove } from "../../kit/motion.js";
import { termName } from "../../kit/phrases.js";
import { lengthOf } from "../pacing.js";
import { exchangeScene } from "./exchange.js";
import { react } from "./reactions.js";

const LEAVES = { round: 24, match: 80 };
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

/** @param {Py.Frame} frame */
export function celebrate(frame) {
  const { events, table, results, cheer } = frame;
  const stage = byId("moment");
  endScene();
  // Nothing is left over from the last round, or lies over the results.
  if (results || !frame.moves) fill(stage);
  const scene = exchangeScene(frame);
  if (scene) {
    perform(scene);
    // What had the scene needs no banner.
    const rest = events.filter((event) => event.kind !== table.exchange?.kind);
    sceneEnded.then(() => unfurl(rest, table.viewer));
    return;
  }
  if (!results) react(frame);
  if (!mayMove()) return;
  if (cheer) fill(stage, Array.from({ length: LEAVES[cheer] }, leaf));
  if (!(cheer && results)) unfurl(events, table.viewer);
}

/** @type {(events: Py.GameEvent[], viewer: number) => void} */
function unfurl(events, viewer) {
  const isBrief = (/** @type {Py.GameEvent} */ { kind, rule, seat }) =>
    kind === "out" ? seat === viewer : kind === "clear" && rule;
  const event = events.find(({ kind }) => kind in GRAND) ?? events.find(isBrief);
  if (!event || !mayMove()) return;
  const attributes = {
    class: `banner ${GRAND[event.kind] ?? "brief"}`,
    onanimationend: removeSelf,
  };
  byId("moment").querySelector(".banner")?.remove();
  byId("moment").prepend(el("div", attributes, el("span", termName(event.term))));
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
    const timer = after(lengthOf("scene"), end);
    addEventListener("keydown", end);
    endScene = end;
  });
  scene.addEventListener("click", (event) => {
    event.stopPropagation();
    // The second half of a double tap was meant for the button that began the scene.
    if (!event.detail || !isRepeatTap()) endScene();
  });
}

function leaf() {
  const [x, drift, delay] = Array.from({ length: 3 }, () => Math.random().toFixed(3));
  return setVariables(el("i.leaf", { onanimationend: removeSelf }), { x, drift, delay });
}

/** @param {AnimationEvent} event */
function removeSelf({ target, currentTarget }) {
  if (target === currentTarget && target instanceof Element) target.remove();
}

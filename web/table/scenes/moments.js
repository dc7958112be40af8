// The big moments: a scene, a banner above the table, and gold leaf for a win. The announcer says
// them too.

import { SCENE_MS } from "../../engine/choices.js";
import { byId, el, fill, setAria, setVariables } from "../../kit/dom.js";
import { isRepeatTap } from "../../kit/hold.js";
import { after, mayMove } from "../../kit/motion.js";
import { post } from "../../kit/notices.js";
import { termName } from "../../kit/phrases.js";
import { settings } from "../../shell/settings.js";
import { endPause } from "../pacing.js";
import { exchangeScene } from "./exchange.js";
import { react } from "./reactions.js";

const BANNER_MS = 1500;
const LEAVES = { round: 24, match: 80 };
/** @type {Record<string, string>} The events that have one, each with its colour. */
const BANNERS = {
  revolution: "red",
  counter_revolution: "red",
  downfall: "dark",
  uprising: "dark",
  upheaval: "dark",
};

let endScene = () => {};

/** @param {Py.Frame} frame */
export function celebrate(frame) {
  const { events, table, results, cheer } = frame;
  const stage = byId("moment");
  endScene();
  // Nothing is left over from the last round, or lies over the results.
  if (results || !frame.moves) fill(stage);
  const scene = exchangeScene(frame);
  if (scene) {
    // What had the scene needs no banner.
    const rest = events.filter((event) => event.kind !== table.exchange?.kind);
    perform(scene, () => unfurl(rest));
    return;
  }
  if (!results) react(frame);
  if (cheer && mayMove()) fill(stage, goldLeaf(cheer));
  unfurl(events);
}

/** @param {Py.GameEvent[]} events */
function unfurl(events) {
  const event = events.find(({ kind }) => kind in BANNERS);
  if (!event) return;
  const banner = el(`p.banner.${BANNERS[event.kind]}`, el("span", termName(event.term)));
  // The announcer says it in full. The banner comes last, over any tip on the same event.
  setAria(banner, "hidden", true);
  queueMicrotask(() => post("banner", banner, BANNER_MS));
}

/**
 * Cover the game until the scene has run, or until a tap or a key.
 * @type {(scene: HTMLElement, afterwards: () => void) => void}
 */
function perform(scene, afterwards) {
  fill(byId("moment"), scene);
  endScene = () => {
    endScene = () => {};
    timer.cancel();
    removeEventListener("keydown", skip);
    scene.remove();
    endPause();
    afterwards();
  };
  const skip = (/** @type {KeyboardEvent} */ event) => {
    // It was meant for the scene, and not for the card that has the focus under it.
    if (event.key === " " || event.key === "Enter") event.preventDefault();
    endScene();
  };
  const timer = after(SCENE_MS[settings.speed], endScene);
  addEventListener("keydown", skip);
  scene.addEventListener("click", (event) => {
    event.stopPropagation();
    // The second half of a double tap was meant for the button that began the scene.
    if (!event.detail || !isRepeatTap()) endScene();
  });
}

export const goldLeaf = (/** @type {Py.Cheer} */ cheer) =>
  Array.from({ length: LEAVES[cheer] }, leaf);

function leaf() {
  const [x, drift, delay] = Array.from({ length: 3 }, () => Math.random().toFixed(3));
  const node = setVariables(el("i.leaf"), { x, drift, delay });
  node.onanimationend = () => node.remove();
  return node;
}

// The big moments: a scene, cut-ins, and gold leaf for a win. The announcer says them too.

import { SCENE_MS } from "../../engine/choices.js";
import { byId, el, fill, setVariables } from "../../kit/dom.js";
import { isRepeatTap } from "../../kit/hold.js";
import { after, mayMove } from "../../kit/motion.js";
import { settings } from "../../shell/settings.js";
import { endPause } from "../pacing.js";
import { CutIns } from "./cut-ins.js";
import { exchangeScene } from "./exchange.js";
import { react } from "./reactions.js";

const LEAVES = { round: 24, match: 80 };

const cutIns = new CutIns(byId("table"));
let endScene = () => {};

/** @type {(frame: Py.Frame, arrival: Arrival) => void} */
export function celebrate(frame, arrival) {
  if (arrival === "still") return cutIns.follow(frame, arrival);
  const { results, cheer } = frame;
  const stage = byId("moment");
  endScene();
  // Nothing is left over from the last round, or lies over the results.
  if (results || !frame.moves) fill(stage);
  const scene = exchangeScene(frame);
  if (scene) return perform(scene, () => cutIns.follow(frame, arrival));
  if (!results) react(frame);
  if (cheer && mayMove()) fill(stage, goldLeaf(cheer));
  cutIns.follow(frame, arrival);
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

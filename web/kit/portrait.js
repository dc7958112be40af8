// The faces at the table. A portrait is three layers of the sprite: a face, a mood and a dress.

import { byId, svg } from "./dom.js";

/** @typedef {"calm" | "happy" | "smug" | "shocked" | "sad"} Mood */

/**
 * @param {string | null} character Null for the person's own.
 * @param {Py.Title | null} [title]
 * @param {Mood} [mood]
 */
export function portrait(character, title = null, mood = "calm") {
  const layers = ["face", "dress", "mood"].map((layer) => svg(`use.${layer}`));
  const avatar = svg("svg.avatar", { viewBox: "0 0 100 100", "aria-hidden": true }, layers);
  dress(avatar, character, title);
  setMood(avatar, mood);
  return avatar;
}

/** @type {(avatar: Element, character: string | null, title: Py.Title | null) => void} */
export function dress(avatar, character, title) {
  point(avatar.querySelector(".face"), `#face-${character ?? "own"}`);
  point(avatar.querySelector(".dress"), `#dress-${title ?? "commoner"}`);
}

/** @type {(avatar: Element, mood: Mood) => void} */
export const setMood = (avatar, mood) => point(avatar.querySelector(".mood"), `#mood-${mood}`);

/** Every portrait of the person refers to one node of the sprite, so they all change with it. */
export const wearFace = (/** @type {string} */ face) => point(byId("face-own"), `#face-${face}`);

/** @type {(layer: Element | null, href: string) => void} Setting it again would rebuild it. */
function point(layer, href) {
  if (layer?.getAttribute("href") !== href) layer?.setAttribute("href", href);
}

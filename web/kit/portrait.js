// The people at the table, put together from layers of the sprite that share one set of coordinates.

import { byId, svg } from "./dom.js";

/** @typedef {"calm" | "happy" | "smug" | "shocked" | "sad" | "keen" | "weary"} Mood */

/** From the tip of a crown to the table's edge. The body runs on below it. */
export const BUST_BOX = "-7 -4 114 132";

export const layers = (/** @type {string[]} */ ...names) => names.map((name) => svg(`use.${name}`));

/**
 * A head and shoulders in a medallion.
 * @param {string | null} character Null for the person's own.
 * @param {Py.Title | null} [title]
 * @param {Mood} [mood]
 */
export function portrait(character, title = null, mood = "calm") {
  const avatar = svg(
    "svg.avatar",
    { viewBox: "0 0 100 100", "aria-hidden": true },
    svg("circle.halo", { cx: 50, cy: 50, r: 49 }),
    svg("use.dress", { "clip-path": "url(#medallion)" }),
    layers("face", "hat", "mood", "mouth"),
  );
  dress(avatar, character, title);
  setMood(avatar, mood);
  return avatar;
}

/**
 * A head and body with no medallion, --avatar wide and 1.16 times as high.
 * @param {string | null} character Null for the person's own.
 * @param {Py.Title | null} [title]
 * @param {Mood} [mood]
 */
export function bust(character, title = null, mood = "calm") {
  const raised =
    mood === "happy" || mood === "shocked" ? "translate(2 -18) rotate(-105 13 118)" : "";
  const figure = svg(
    "svg.bust",
    { viewBox: BUST_BOX, "aria-hidden": true },
    layers("tail", "dress", "face", "hat", "mood", "mouth"),
    svg("use", { href: "#arm", transform: raised }),
    svg("use", { href: "#arm", transform: `matrix(-1 0 0 1 100 0) ${raised}` }),
  );
  dress(figure, character, title);
  setMood(figure, mood);
  return figure;
}

/** @type {(avatar: HTMLElement | SVGElement, character: string | null, title: Py.Title | null) => void} */
export function dress(avatar, character, title) {
  if (character) avatar.dataset.character = character;
  else delete avatar.dataset.character;
  avatar.dataset.dress = title ?? "commoner";
  pointLayers(avatar, ["face", "tail"], character ?? "own");
  pointLayers(avatar, ["dress", "hat"], title ?? "commoner");
}

/** @type {(avatar: Element, mood: Mood) => void} */
export const setMood = (avatar, mood) => pointLayers(avatar, ["mood", "mouth"], mood);

/** Every picture of the person refers to the same nodes and colours, so they all change at once. */
export function wearFace(/** @type {string} */ face) {
  document.documentElement.dataset.character = face;
  for (const name of ["face", "tail"]) point(byId(`${name}-own`), `#${name}-${face}`);
}

/** @type {(avatar: Element, names: string[], kind: string) => void} */
function pointLayers(avatar, names, kind) {
  for (const name of names) point(avatar.querySelector(`.${name}`), `#${name}-${kind}`);
}

/** @type {(layer: Element | null, href: string) => void} Setting it again would rebuild it. */
function point(layer, href) {
  if (layer?.getAttribute("href") !== href) layer?.setAttribute("href", href);
}

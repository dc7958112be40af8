// The faces at the table. A portrait is three layers of the sprite: a face, a mood and a dress.

/** @import { Title } from "../engine/protocol.js" */

import { PERSON } from "../engine/person.js";
import { byId, svg } from "./dom.js";
import { guestName } from "./guest.js";

/** @typedef {"calm" | "happy" | "smug" | "shocked" | "sad"} Mood */

/** Those that the person may wear. */
export const FACES = ["samurai", "princess", "ninja", "elder", "shiba", "oni"];

// Every portrait of the person refers to one node of the sprite, so they all change with it.
new MutationObserver(() => {
  point(byId(`face-${PERSON}`), `#face-${document.documentElement.dataset.portrait}`);
}).observe(document.documentElement, { attributeFilter: ["data-portrait"] });

/**
 * @param {number | string} face A seat, or one of `FACES`.
 * @param {Title | null} [title]
 * @param {Mood} [mood]
 */
export function portrait(face, title = null, mood = "calm") {
  const own = document.documentElement.dataset.portrait;
  const worn = face === PERSON && guestName() ? FACES.find((each) => each !== own) : face;
  const root = svg(
    "svg",
    { class: "avatar", viewBox: "0 0 100 100", "aria-hidden": "true" },
    svg("use", { href: `#face-${worn}` }),
    svg("use", { class: "dress" }),
    svg("use", { class: "mood" }),
  );
  dress(root, title);
  setMood(root, mood);
  return root;
}

/**
 * @param {Element} avatar
 * @param {Title | null} title
 */
export function dress(avatar, title) {
  point(avatar.querySelector(".dress"), `#dress-${title ?? "commoner"}`);
}

/**
 * @param {Element} avatar
 * @param {Mood} mood
 */
export function setMood(avatar, mood) {
  point(avatar.querySelector(".mood"), `#mood-${mood}`);
}

/**
 * How it feels to finish in this place.
 * @param {number} place
 * @param {number} seats
 * @returns {Mood}
 */
export function moodOfPlace(place, seats) {
  if (place === 0) return "happy";
  return place === seats - 1 ? "sad" : "calm";
}

/**
 * Setting the same `href` again would rebuild the layer.
 * @param {Element | null} layer
 * @param {string} href
 */
function point(layer, href) {
  if (layer?.getAttribute("href") !== href) layer?.setAttribute("href", href);
}

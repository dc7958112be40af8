// What the map, a table's card and its result have in common.

import { el, setVariables, spoken, svg } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { sentence } from "../../kit/phrases.js";
import { portrait } from "../../kit/portrait.js";

/** @import { Mood } from "../../kit/portrait.js" */

const STAR = "m12 1.5 3.2 6.9 7.5.9-5.6 5.1 1.5 7.5-6.6-3.8-6.6 3.8 1.5-7.5-5.6-5.1 7.5-.9Z";

export const tableName = (/** @type {string} */ id) => t(`journey.table.${id}.name`);

/** @param {number} at A table's number, which is its picture's in art/scenes.svg. */
export const scene = (at) => setVariables(el("span.scenery"), { at });

/** @param {Partial<Py.Star>} star */
export const starMark = ({ is_earned, is_new }) =>
  svg(
    `svg.star${is_earned ? ".earned" : ""}${is_new ? ".new" : ""}`,
    { viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: STAR }),
  );

/** @param {Py.Star[]} stars */
export const starList = (stars) =>
  el(
    "ul.stars",
    stars.map((star) =>
      el("li", starMark(star), sentence(star.goal), star.is_earned && spoken(t("journey.earned"))),
    ),
  );

/** @type {(character: string, words: string, mood?: Mood) => HTMLElement} */
export const saying = (character, words, mood) =>
  el(
    "p.saying",
    portrait(character, null, mood),
    el("span", spoken(t(`character.${character}`)), el("q", words)),
  );

// The lesson's pointers at what to tap.

import { byId } from "./dom.js";

/**
 * The picked cards that are not asked for.
 * @param {string[]} cards
 */
export function strays(cards) {
  return cardButtons().filter((card) => isPicked(card) && !cards.includes(card.dataset.card ?? ""));
}

/**
 * Point at the cards that are asked for, and at the button once that is the thing to press.
 * @param {string[]} [cards] None for a pass. Without the list, nothing is pointed at.
 */
export function point(cards) {
  const wanted = cardButtons().filter((card) => cards?.includes(card.dataset.card ?? ""));
  /** @type {HTMLElement[]} */
  const pointed = wanted.filter((card) => !isPicked(card));
  if (cards && !wanted.length) pointed.push(byId("pass"));
  else if (cards && !pointed.length && !strays(cards).length) pointed.push(byId("play"));
  for (const each of [...cardButtons(), byId("play"), byId("pass")]) {
    each.toggleAttribute("data-pointed", pointed.includes(each));
  }
}

function cardButtons() {
  return [...byId("hand").querySelectorAll("button")];
}

/** @param {HTMLElement} card */
function isPicked(card) {
  return card.getAttribute("aria-pressed") === "true";
}

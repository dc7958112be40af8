// The time between frames. Python names each pause, and has the table of times.

import { PAUSES_MS } from "../engine/choices.js";
import { settings } from "../shell/settings.js";

/** Whether the person, who is out, wants the rest of this round at the usual pace. */
export let isWatching = false;
/** @type {() => void} */
export let endPause = () => {};

/** @param {boolean} isOn */
export function watch(isOn) {
  isWatching = isOn;
}

export const lengthOf = (/** @type {keyof typeof PAUSES_MS} */ kind) =>
  PAUSES_MS[kind][settings.speed];

export const isHurried = (/** @type {Py.Frame | null} */ shown) =>
  Boolean(shown?.may_hurry) && !isWatching;

/**
 * @param {keyof typeof PAUSES_MS} kind
 * @param {number} [since] When it began, so that a CPU's thinking is a part of it.
 */
export function pause(kind, since = performance.now()) {
  return new Promise((resolve) => {
    endPause = () => resolve(null);
    setTimeout(endPause, since + lengthOf(kind) - performance.now());
  });
}

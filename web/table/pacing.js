// How long things stay on the table.

import { settings } from "../shell/settings.js";

/** A CPU's move, thinking included. */
const MOVE_MS = { slow: 2000, normal: 1300, fast: 700 };

/** The share of a move for which a finished trick stays in sight. */
export const BEAT = 0.75;

/**
 * The pauses that a frame may ask for, at any speed. A brief one is still meant to outlast a CPU's
 * thinking, which would show that it had a choice.
 */
const ASKED_MS = { brief: 500, reading: 4000 };

export let isHurrying = false;
/** @type {() => void} */
export let endPause = () => {};

/** While hurrying there are no pauses, and the one under way ends. */
export function hurry(isOn = true) {
  isHurrying = isOn;
  if (isOn) endPause();
}

/** @type {(share: number, asked?: Py.Frame["pause"]) => Promise<void>} */
export async function pause(share, asked) {
  if (isHurrying) return;
  await new Promise((resolve) => {
    endPause = () => resolve(null);
    setTimeout(endPause, asked ? ASKED_MS[asked] : share * MOVE_MS[settings.speed]);
  });
}

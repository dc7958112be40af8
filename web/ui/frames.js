// The news of each live frame, for whatever comments on the game.

/** @import { Arrival } from "../app/flow.js" */
/** @import { Frame } from "../engine/protocol.js" */

/** @type {((frame: Frame, arrival: Arrival) => void)[]} */
const listeners = [];

/** @param {(typeof listeners)[number]} listener */
export function onFrame(listener) {
  listeners.push(listener);
}

/** @type {(typeof listeners)[number]} */
export function tellOfFrame(frame, arrival) {
  for (const listener of listeners) listener(frame, arrival);
}

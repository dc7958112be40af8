// The time between frames. Python says how long, and the person may cut it short.

/** Whether the person, who is out, wants the rest of this round at the usual pace. */
export let isWatching = false;
/** @type {() => void} */
export let endPause = () => {};

/** @param {boolean} isOn */
export function watch(isOn) {
  isWatching = isOn;
}

/** @type {(ms: number, since: number) => Promise<unknown>} A CPU's thinking is a part of it. */
export const pause = (ms, since) =>
  new Promise((resolve) => {
    endPause = () => resolve(null);
    if (ms) setTimeout(endPause, since + ms - performance.now());
    else endPause();
  });

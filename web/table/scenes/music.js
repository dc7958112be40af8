// Plays the score while it is wanted, and the page is in sight.

/** @import { Air } from "./score.js" */

import { onSettings, settings } from "../../shell/settings.js";
import { frame, onFrame } from "../flow.js";
import { LEVEL, playQuaver } from "./score.js";
import { openSpeaker } from "./sound.js";

/** Notes are set on the audio clock this many seconds early, so a busy page does not stumble. */
const LEAD = 0.4;

/** @type {(() => void) | null} */
let stop = null;

export function wireMusic() {
  onSettings(refresh);
  onFrame(refresh);
  // After a reload, sound may begin only with a tap or a key.
  for (const type of ["visibilitychange", "click", "keyup"]) {
    document.addEventListener(type, refresh);
  }
}

function refresh() {
  const speaker = settings.music && frame && !document.hidden && openSpeaker();
  if (!speaker) stop?.();
  stop = speaker ? (stop ?? start(speaker)) : null;
}

/** @param {AudioNode} speaker */
function start(speaker) {
  const { context } = speaker;
  const out = new GainNode(context, { gain: LEVEL });
  let [at, quaver] = [0, 0];
  const timer = setInterval(() => {
    at = Math.max(at, context.currentTime);
    while (at < context.currentTime + LEAD) at += playQuaver(out, at, quaver++, air());
  }, LEAD * 250);
  out.connect(speaker);
  return () => {
    clearInterval(timer);
    out.disconnect();
  };
}

/** @returns {Air} */
const air = () => ({
  isRevolution: Boolean(frame?.table.revolution),
  isTense: Boolean(frame?.table.seats.some((seat) => seat.is_close)),
});

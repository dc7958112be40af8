// What a frame sounds and feels like. It follows from public events alone.

import { mayMove } from "../../kit/motion.js";
import { SOUNDS, speaker } from "./synth.js";

const HANDLING = ["play", "pass", "clear", "exchange"];

/** @type {Record<string, number[]>} Milliseconds on, off, on… */
const VIBRATIONS = {
  champion: [60, 100, 60, 980, 240],
  crowned: [60, 100, 60, 100, 180],
  win: [40, 60, 90],
  revolution: [90, 390, 140],
  counter_revolution: [90, 390, 140],
  downfall: [200],
  foul: [200],
  cut: [30],
  last_card: [40, 90, 40],
  turn: [12],
};

/** @type {AudioNode | undefined} */
let out;

/** A call or a locked screen stops the audio, and some browsers restart it only in a tap. */
export function wireSound() {
  for (const type of ["visibilitychange", "touchend", "click", "keyup"]) {
    document.addEventListener(type, () => out && !document.hidden && openSpeaker(), true);
  }
}

/**
 * A cut-in plays its own sound.
 * @param {Py.Frame} frame
 * @param {Arrival} arrival
 */
export function playSounds(frame, arrival) {
  const happened = frame.events.map(nameOf);
  const has = (/** @type {string} */ name) => happened.includes(name);
  const accent = ending(frame) ?? (frame.phase === "your-turn" && !frame.cut_ins.length && "turn");
  const alerts = frame.alerts.map(({ code }) => code.replace("alert.", ""));
  for (const name of [arrival === "dealt" && arrival, ...HANDLING.filter(has), accent, ...alerts]) {
    if (name) playTune(name);
  }
}

/** @param {string} name */
export function playTune(name) {
  const open = openSpeaker();
  if (!open) return;
  SOUNDS[name](open, open.context.currentTime);
  if (name in VIBRATIONS && mayMove()) navigator.vibrate?.(VIBRATIONS[name]);
}

export function openSpeaker() {
  // Browsers allow sound only after a tap, and warn about every attempt before one.
  if (navigator.userActivation?.hasBeenActive === false || !window.AudioContext) return null;
  out ??= speaker(new AudioContext());
  const context = /** @type {AudioContext} */ (out.context);
  if (context.state !== "running") context.resume().catch(() => {});
  return out;
}

/** @param {Py.GameEvent} event */
function nameOf({ kind }) {
  if (kind === "give" || kind === "discard") return "play";
  return kind === "upheaval" ? "exchange" : kind;
}

/** @param {Py.Frame} frame */
function ending({ results, phase, table }) {
  if (!results) return null;
  if (results.standings[0] === table.viewer) return phase === "match-over" ? "champion" : "win";
  return results.standings.at(-1) === table.viewer ? "lose" : "finish";
}

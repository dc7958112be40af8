// Sounds, synthesized: short plucks on a Japanese pentatonic scale.

/** @import { Frame } from "../engine/protocol.js" */
/** @import { Arrival } from "../app/flow.js" */

import { PERSON } from "../engine/person.js";

/** @type {Record<string, number[]>} Semitones above the A at 440 Hz, by event or moment. */
const TUNES = {
  win: [0, 5, 7, 12, 17, 19, 24],
  revolution: [-12, -11, -7, -5, 0, 1, 7],
  counter_revolution: [7, 1, 0, -5, -7, -11, -12],
  downfall: [0, -4, -7, -12],
  foul: [-7, -11],
  out: [5, 7, 12],
  dealt: [-5, 0, 5, 7],
  clear: [7, 0],
  play: [5],
  pass: [-12],
};
const NOTE_SECONDS = 0.08;
const RING_SECONDS = 0.3;

/** @type {AudioContext | undefined} */
let context;

/**
 * Play the frame's most important tune.
 * @param {Frame} frame
 * @param {Arrival} arrival
 */
export function playSounds({ events, results }, arrival) {
  const happened = [
    arrival,
    results?.standings[0] === PERSON && "win",
    ...events.map((e) => e.kind),
  ];
  const name = Object.keys(TUNES).find((each) => happened.includes(each));
  if (name) playTune(name);
}

/** @param {string} name */
export function playTune(name) {
  // Browsers allow sound only after a tap, and warn about every attempt before one.
  if (navigator.userActivation?.hasBeenActive === false || !window.AudioContext) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
  for (const [index, semitones] of TUNES[name].entries()) {
    const start = context.currentTime + index * NOTE_SECONDS;
    const frequency = 440 * 2 ** (semitones / 12);
    const string = new OscillatorNode(context, { type: "triangle", frequency });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0.16, start);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + RING_SECONDS);
    string.connect(envelope).connect(context.destination);
    string.start(start);
    string.stop(start + RING_SECONDS);
  }
}

// The music: eight bars for koto, on a pentatonic scale.

import { drum, koto } from "./synth.js";

/** @typedef {{isRevolution: boolean, isTense: boolean}} Air */

/** A character to a quaver: a degree of the scale, or a rest. */
const MELODY = [
  "3.4.5.43",
  "2.3.1...",
  "2.3.4.32",
  "1.0.1...",
  "3.4.5.67",
  "6.5.4.3.",
  "4.321.2.",
  "1.1.0...",
];
const BASS = "01230210";
/** In semitones: the bright yō scale, and the dark in scale. */
const SCALES = { yo: [0, 2, 5, 7, 9], in: [0, 1, 5, 7, 8] };
/** The D above middle C. */
const TONIC = -7;
const [OCTAVE, FIFTH, BAR] = [5, 3, 8];

export const LEVEL = 0.36;
export const QUAVERS = MELODY.length * BAR;

/**
 * A revolution darkens the scale and turns the melody upside down. Tension adds pace and a drum.
 * @type {(out: AudioNode, at: number, quaver: number, air: Air) => number} Gives its length.
 */
export function playQuaver(out, at, quaver, { isRevolution, isTense }) {
  const [bar, beat] = [Math.floor((quaver % QUAVERS) / BAR), quaver % BAR];
  /** @type {(degree: number, ring: number, level: number) => void} */
  const pluck = (degree, ring, level) => {
    const octaves = Math.floor(degree / OCTAVE);
    const step = SCALES[isRevolution ? "in" : "yo"][degree - octaves * OCTAVE];
    koto([TONIC + 12 * octaves + step], 0, ring, level)(out, at);
  };
  const [note, root] = [Number.parseInt(MELODY[bar][beat], 10), Number(BASS[bar]) - OCTAVE];
  if (note >= 0) pluck(isRevolution ? OCTAVE - note : note, isTense ? 1 : 2, 0.13);
  if (beat % 4 === 0) pluck(beat ? root + FIFTH : root, 2.6, 0.1);
  else if (isTense) pluck(root, 0.35, 0.08);
  if (isTense && [0, 3, 6].includes(beat)) drum(out, at, beat ? 0.25 : 0.45);
  return isTense ? 0.25 : 0.38;
}

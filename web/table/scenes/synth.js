// The sounds themselves, made of filtered noise and plucked strings on a Japanese pentatonic scale.

/** @typedef {(out: AudioNode, at: number) => void} Sound */

const SILENT = 0.0001;

/** @type {WeakMap<BaseAudioContext, AudioBuffer>} */
const noises = new WeakMap();

/** @type {Record<string, Sound>} */
export const SOUNDS = {
  champion: together(
    drum,
    later(0.16, drum),
    later(0.32, koto([0, 5, 7, 12, 7, 12, 17], 0.11)),
    later(1.2, together(drum, koto([-7, 5, 12, 17, 21, 24], 0.035, 2), rustle(7000, 1.2, 0.08))),
  ),
  win: together(koto([0, 5, 7, 12], 0.09), later(0.42, koto([5, 12, 17], 0.03, 1.2))),
  lose: koto([1, 0, -4, -7], 0.2, 0.9),
  finish: koto([7, 5, 0, 5], 0.13, 0.8),
  revolution: together(drum, koto([-12, -11, -7, -5, 0, 1, 7, 12], 0.06), later(0.48, drum)),
  counter_revolution: together(drum, koto([12, 7, 1, 0, -5, -7, -12], 0.07), later(0.48, drum)),
  downfall: together(koto([0, -4, -7, -12], 0.14, 0.9), later(0.42, drum)),
  foul: together(drum, koto([-6, -7], 0.02, 0.6)),
  out: later(0.1, koto([5, 7, 12], 0.08)),
  first: together(
    drum,
    later(0.1, koto([0, 5, 7, 12, 17], 0.07)),
    later(0.5, koto([12, 24], 0, 1)),
  ),
  crowned: together(
    ...[0, 0.12, 0.24, 0.7].map((at) => later(at, drum)),
    later(0.24, koto([5, 7, 12, 17, 19], 0.08)),
    later(0.7, together(koto([0, 12, 19, 24], 0.02, 1.4), rustle(7000, 0.9, 0.1))),
  ),
  plain: together(later(0.08, block(900)), later(0.16, koto([7, 12], 0.06, 0.4))),
  back: together(rustle(3200, 0.3, 0.3, 0.25), later(0.1, koto([17, 12, 7, 5], 0.05, 0.3))),
  spade: together(
    rustle(6000, 0.36, 0.4, 0.3),
    later(0.38, together(drum, koto([24, 25], 0, 0.8))),
  ),
  few_cards: later(0.3, koto([12, 13], 0.12, 0.5)),
  last_card: together(later(0.3, block(1900)), later(0.44, koto([19, 20, 19, 20, 24], 0.07, 0.5))),
  threat: together(later(0.8, drum), later(1.02, drum)),
  lock: together(
    ...[2600, 3100, 2400, 2900].map((pitch, n) => later(0.06 + n * 0.05, block(pitch))),
    later(0.4, together(block(700), rustle(3000, 0.05, 0.5))),
  ),
  cut: later(0.16, together(rustle(5200, 0.22, 0.5), koto([19, 24], 0.04, 0.35))),
  clear: rustle(1500, 0.34, 0.3, 0.12),
  exchange: together(later(0.7, rustle(1900, 0.5, 0.3, 0.25)), later(1.5, koto([12, 17], 0.08))),
  dealt: together(
    ...Array.from({ length: 16 }, (_, n) => later(n * 0.028, rustle(2200 + n * 110, 0.04, 0.4))),
    later(0.56, snap),
    later(0.68, snap),
  ),
  play: snap,
  pass: block(420),
  turn: later(0.22, koto([17], 0, 0.3, 0.07)),
};

/**
 * Where sounds go: through a limiter, since several may ring at once.
 * @param {BaseAudioContext} context
 */
export function speaker(context) {
  const limiter = new DynamicsCompressorNode(context, {
    threshold: -9,
    knee: 0,
    ratio: 20,
    attack: 0.001,
  });
  limiter.connect(new GainNode(context, { gain: 0.8 })).connect(context.destination);
  return limiter;
}

/** @type {Sound} A card slapped on the felt. */
function snap(out, at) {
  rustle(2800, 0.08, 0.9)(out, at);
  tone(out, at, { from: 240, to: 110, seconds: 0.09, level: 0.35 });
}

/** @type {(out: AudioNode, at: number, force?: number) => void} */
export function drum(out, at, force = 1) {
  rustle(400, 0.12, 0.6 * force)(out, at);
  tone(out, at, { from: 170, to: 55, seconds: 0.55, level: 0.5 * force });
}

/**
 * A knock on wood.
 * @param {number} pitch
 * @returns {Sound}
 */
function block(pitch) {
  return (out, at) => tone(out, at, { from: pitch, to: pitch * 0.85, seconds: 0.08, level: 0.22 });
}

/**
 * Plucked notes, whose overtones die away first.
 * @param {number[]} notes Semitones above the A at 440 Hz.
 * @param {number} gap
 * @returns {Sound}
 */
export function koto(notes, gap, ring = 0.6, level = 0.15) {
  return (out, at) => {
    for (const [index, note] of notes.entries()) {
      for (const overtone of [1, 2, 3, 5]) {
        const from = 440 * 2 ** (note / 12) * overtone;
        const seconds = ring / Math.sqrt(overtone);
        tone(out, at + index * gap, { from, seconds, level: level / overtone });
      }
    }
  };
}

/**
 * Paper against paper: noise around one pitch.
 * @param {number} frequency
 * @param {number} seconds
 * @param {number} level
 * @param {number} [rise]
 * @returns {Sound}
 */
function rustle(frequency, seconds, level, rise) {
  return (out, at) => {
    const { context } = out;
    const source = new AudioBufferSourceNode(context, { buffer: noise(context), loop: true });
    const band = new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 0.8 });
    source.connect(band).connect(envelope(out, at, seconds, level, rise));
    source.start(at, Math.random());
    source.stop(at + seconds);
  };
}

/**
 * @param {AudioNode} out
 * @param {number} at
 * @param {{from: number, to?: number, seconds: number, level: number}} shape
 */
function tone(out, at, { from, to = from, seconds, level }) {
  const source = new OscillatorNode(out.context);
  source.frequency.setValueAtTime(from, at).exponentialRampToValueAtTime(to, at + seconds);
  source.connect(envelope(out, at, seconds, level));
  source.start(at);
  source.stop(at + seconds);
}

/**
 * @param {AudioNode} out
 * @param {number} at
 * @param {number} seconds
 * @param {number} level
 */
function envelope(out, at, seconds, level, rise = 0.003) {
  const node = new GainNode(out.context, { gain: 0 });
  node.gain.setValueAtTime(0, at).linearRampToValueAtTime(level, at + rise);
  node.gain.exponentialRampToValueAtTime(SILENT, at + seconds);
  node.connect(out);
  return node;
}

/** @param {BaseAudioContext} context */
function noise(context) {
  const known = noises.get(context);
  if (known) return known;
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ sampleRate, length: sampleRate });
  buffer.getChannelData(0).set(new Float32Array(sampleRate).map(() => Math.random() * 2 - 1));
  noises.set(context, buffer);
  return buffer;
}

/**
 * @param {Sound[]} sounds
 * @returns {Sound}
 */
function together(...sounds) {
  return (out, at) => {
    for (const sound of sounds) sound(out, at);
  };
}

/**
 * @param {number} seconds
 * @param {Sound} sound
 * @returns {Sound}
 */
function later(seconds, sound) {
  return (out, at) => sound(out, at + seconds);
}

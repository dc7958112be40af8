// How a figure acts: its face, for how long, and the poses that each part passes through.

/** @import { Mood } from "../../kit/portrait.js" */

/** @typedef {"body" | "head" | "left" | "right"} Part The right arm is the left one, mirrored. */
/** @typedef {{mood: Mood, ms: number, moves: Partial<Record<Part, string[]>>}} Gesture */
/** @typedef {keyof typeof GESTURES} Reaction */

/** @type {(x: number, y: number, turn?: number, size?: number) => string} In percent and degrees. */
const pose = (x, y, turn = 0, size = 1) =>
  `translate(${x}%, ${y}%) rotate(${turn}deg) scale(${size})`;

/** @type {(times: number, ...poses: string[]) => string[]} */
const repeat = (times, ...poses) => Array(times).fill(poses).flat();

const bothArms = (/** @type {string[]} */ poses) => ({ left: poses, right: poses });

/** @satisfies {Record<string, Gesture>} */
export const GESTURES = {
  play: {
    mood: "keen",
    ms: 560,
    moves: {
      body: [pose(0, 3, -3, 1.06), pose(0, 2, -2, 1.04)],
      left: [pose(-2, -15, -50, 1.3), pose(-3, -7, 14, 1.6)],
    },
  },
  pass: {
    mood: "weary",
    ms: 900,
    moves: {
      head: repeat(2, pose(-2, 1, -6), pose(2, 1, 5)),
      left: repeat(2, pose(4, -13, -110), pose(4, -13, -65)),
    },
  },
  happy: {
    mood: "happy",
    ms: 1700,
    moves: {
      body: repeat(3, pose(0, -9), pose(0, 0)),
      head: repeat(2, pose(0, 0, -7), pose(0, 0, 7)),
      ...bothArms(repeat(3, pose(2, -20, -108), pose(2, -11, -85))),
    },
  },
  smug: {
    mood: "smug",
    ms: 1500,
    moves: {
      body: repeat(3, pose(0, 0, 2, 1.07)),
      head: repeat(2, pose(0, -2, -9), pose(0, 0, -7)),
      left: [pose(-2, -15, -50, 1.3), ...repeat(3, pose(6, -8, -48))],
    },
  },
  shocked: {
    mood: "shocked",
    ms: 1500,
    moves: {
      body: [pose(0, -7), pose(-2, -2, -3), pose(2, -2, 3), pose(-1, 0, -2), pose(1, 0, 1)],
      left: repeat(5, pose(3, -13, -95)),
    },
  },
  sad: {
    mood: "sad",
    ms: 1700,
    moves: {
      body: repeat(2, pose(0, 7), pose(0, 5)),
      head: repeat(2, pose(0, 4, 7), pose(0, 4, -4)),
      ...bothArms(repeat(2, pose(8, -17, -62), pose(8, -15, -58))),
    },
  },
};

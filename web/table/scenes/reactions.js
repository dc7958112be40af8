// What moves the figures, and who has something to say. Only what every seat can see counts.

/** @import { Mood } from "../../kit/portrait.js" */
/** @import { Reaction } from "./gestures.js" */

import { clearSpeech, showBubble } from "./bubbles.js";
import { forgetLines, takeLine } from "./lines.js";

/** @type {Record<string, [own: Reaction, others?: Reaction]>} By event, the most striking first. */
const REACTIONS = {
  uprising: ["happy", "shocked"],
  upheaval: ["happy", "shocked"],
  downfall: ["sad"],
  foul: ["sad", "shocked"],
  out: ["happy"],
  revolution: ["smug", "shocked"],
  counter_revolution: ["smug", "shocked"],
  joker: ["smug", "shocked"],
  cut: ["smug"],
  jack_back: ["smug"],
  suit_lock: ["smug"],
  number_lock: ["smug"],
  skip: ["shocked"],
  play: ["play"],
  give: ["play"],
  discard: ["play"],
  pass: ["pass"],
};

/** How many moves of silence come before a line, so that talk stays welcome. */
const SILENCE = { happy: 0, sad: 0, shocked: 3, smug: 7, play: 13, pass: 19 };
const SPEECH_MS = 2400;

let movesInSilence = Number.POSITIVE_INFINITY;

/** @type {(table: Py.Table, events: Py.GameEvent[], seat: number) => Reaction | undefined} */
export function reactionOf(table, events, seat) {
  for (const [name, [own, others]] of Object.entries(REACTIONS)) {
    const event = events.find((each) => nameOf(each) === name);
    if (event?.seat === seat) return own;
    if (event && others && table.seats[seat].place === null) return others;
  }
}

/** @type {(table: Py.Table, seat: number) => Mood} */
export function restingMood({ seats, turn }, seat) {
  const { earned, fate, is_close } = seats[seat];
  if (fate || earned === "beggar") return "sad";
  if (earned) return earned === "poor" ? "weary" : "happy";
  if (turn === seat) return "keen";
  return is_close ? "smug" : "calm";
}

/** A line belongs to its round. */
export const hush = clearSpeech;

/** @param {Py.Frame} frame At most one rival speaks about it. */
export function react({ activity, events, moves, table }) {
  if (table.round === 1 && moves === 0) forgetLines(activity.id);
  movesInSilence++;
  // They take turns to be asked first.
  for (const offset of table.seats.keys()) {
    const seat = (moves + offset) % table.seats.length;
    const { kind, character } = table.seats[seat].who;
    if (kind !== "cpu" || !character) continue;
    const occasions = moves ? occasionsOf(table, events, seat) : ["opening"];
    const line = takeLine(activity.id, character, occasions);
    if (!line) continue;
    movesInSilence = 0;
    showBubble(seat, "speech", line, SPEECH_MS);
    return;
  }
}

/** @type {(table: Py.Table, events: Py.GameEvent[], seat: number) => string[]} The aptest first. */
function occasionsOf(table, events, seat) {
  const { title, earned, is_close } = table.seats[seat];
  const reaction = reactionOf(table, events, seat);
  if (reaction === "play" && is_close && movesInSilence > SILENCE.shocked) return ["close"];
  if (!reaction || movesInSilence <= SILENCE[reaction]) return [];
  if (reaction === "happy" && earned === "poor") return [];
  return reaction === "play" && title ? [title, reaction] : [reaction];
}

/** @param {Py.GameEvent} event */
function nameOf({ kind, rule, move }) {
  if (kind === "play" && move?.rank === null && move.kind === "set") return "joker";
  return kind === "clear" && rule ? "cut" : kind;
}

// The faces react, and the animals speak. Only what every seat can see moves them.

/** @import { Mood } from "../../kit/portrait.js" */

import { byId, el } from "../../kit/dom.js";
import { hasText, t } from "../../kit/i18n.js";
import { after, mayMove } from "../../kit/motion.js";
import { dismissNotice, post } from "../../kit/notices.js";
import { portrait, setMood } from "../../kit/portrait.js";

const REACTION_MS = 1700;
/** A line waits until the announcer's has been read, and is followed by a long silence. */
const SPEECH_MS = { wait: 1000, shown: 2400, silence: 25_000 };

/** @type {Record<string, [own: Mood, others?: Mood]>} By event, the most striking first. */
const MOODS = {
  uprising: ["happy", "shocked"],
  upheaval: ["happy", "shocked"],
  downfall: ["sad"],
  foul: ["sad", "shocked"],
  revolution: ["smug", "shocked"],
  counter_revolution: ["smug", "shocked"],
  out: ["happy"],
  joker: ["smug", "shocked"],
  cut: ["smug"],
  skip: ["shocked"],
};

/** @type {Partial<Record<Mood, PropertyIndexedKeyframes>>} */
const GESTURES = {
  happy: { translate: ["0 0", "0 -16%", "0 0", "0 -10%", "0 0"] },
  smug: { rotate: ["0deg", "-10deg", "-10deg", "0deg"], scale: [1, 1.15, 1.15, 1] },
  shocked: { translate: ["0 0", "-6% -8%", "6% -8%", "-5% 0", "5% 0", "0 0"] },
  sad: { translate: ["0 0", "0 8%", "0 8%", "0 0"], rotate: ["0deg", "8deg", "8deg", "0deg"] },
};

/** @type {WeakMap<Element, Animation>} */
const calming = new WeakMap();
let silentUntil = 0;
let coming = 0;

/** A line belongs to its round. */
export function hush() {
  clearTimeout(coming);
  dismissNotice("speech");
}

/** @param {Py.Frame} frame */
export function react({ events, table }) {
  const [event] = Object.keys(MOODS).flatMap((name) => events.filter((e) => nameOf(e) === name));
  if (!event) return;
  const [own, others] = MOODS[nameOf(event)];
  for (const [seat, { place }] of table.seats.entries()) {
    const avatar = byId("game").querySelector(`.seat[data-seat="${seat}"] .avatar`);
    if (avatar && seat === event.seat) feel(avatar, own);
    else if (avatar && others && place === null) feel(avatar, others);
  }
  // People have no lines, so a rival answers them.
  const rival = table.seats.find(({ who, place }) => who.kind === "cpu" && place === null);
  if (table.seats[event.seat].who.kind === "cpu") speak(table.seats[event.seat], own);
  else if (rival && others) speak(rival, others);
}

/** @param {Py.GameEvent} event */
function nameOf({ kind, rule, move }) {
  if (kind === "play" && move?.rank === null && move.kind === "set") return "joker";
  return kind === "clear" && rule ? "cut" : kind;
}

/** @type {(avatar: Element, mood: Mood) => void} */
function feel(avatar, mood) {
  calming.get(avatar)?.cancel();
  const timer = after(REACTION_MS, () => setMood(avatar, "calm"));
  calming.set(avatar, timer);
  setMood(avatar, mood);
  if (mayMove()) avatar.animate(GESTURES[mood] ?? null, { duration: 650, easing: "ease-in-out" });
}

/** @type {(seat: Py.Seat, mood: Mood) => void} */
function speak({ who, title }, mood) {
  const key = `speech.${who.character}.${mood}`;
  if (!hasText(key) || performance.now() < silentUntil) return;
  silentUntil = performance.now() + SPEECH_MS.silence;
  const line = el("p", { "aria-hidden": true }, portrait(who.character, title, mood), t(key));
  coming = setTimeout(post, SPEECH_MS.wait, "speech", line, SPEECH_MS.shown, { yields: true });
}

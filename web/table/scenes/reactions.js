// The faces react, and the animals speak. Only what every seat can see moves them.

/** @import { Mood } from "../../kit/portrait.js" */

import { byId, el, setVariables } from "../../kit/dom.js";
import { hasText, t } from "../../kit/i18n.js";
import { after, mayMove } from "../../kit/motion.js";
import { setMood } from "../../kit/portrait.js";

const REACTION_MS = 1700;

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

/** @param {Py.Frame} frame */
export function react({ events, table }) {
  const [event] = Object.keys(MOODS).flatMap((name) => events.filter((e) => nameOf(e) === name));
  if (!event) return;
  const [own, others] = MOODS[nameOf(event)];
  for (const [seat, { place, who }] of table.seats.entries()) {
    const avatar = byId("game").querySelector(`.seat[data-seat="${seat}"] .avatar`);
    if (avatar && seat === event.seat) {
      feel(avatar, own);
      say(avatar, `speech.${who.character}.${own}`);
    } else if (avatar && others && place === null) feel(avatar, others);
  }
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

/**
 * @param {Element} avatar
 * @param {string} key People have no lines.
 */
function say(avatar, key) {
  if (!hasText(key)) return;
  const stage = byId("moment");
  const [face, room] = [avatar, stage].map((node) => node.getBoundingClientRect());
  const x = face.x + face.width / 2 - room.x;
  const bubble = el("p.speech", t(key));
  setVariables(bubble, { x: `${x}px`, across: x / room.width });
  bubble.style.top = `${face.bottom - room.y}px`;
  stage.querySelector(".speech")?.remove();
  stage.append(bubble);
  after(REACTION_MS, () => bubble.remove());
}

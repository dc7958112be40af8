// Cut-ins: who did it, its name, and what it means. Python picks them, and the announcer says them.

/** @import { Mood } from "../../kit/portrait.js" */

import { CUT_INS_MS } from "../../engine/choices.js";
import { card, suitMark } from "../../kit/card.js";
import { el, fill, setVariables } from "../../kit/dom.js";
import { hasText, t } from "../../kit/i18n.js";
import { after, mayMove } from "../../kit/motion.js";
import { seatName, termName, titleName } from "../../kit/phrases.js";
import { bust } from "../../kit/portrait.js";
import { settings } from "../../shell/settings.js";
import { playTune } from "./sound.js";

/**
 * @typedef {object} Look cut-in-looks.css places and moves its pieces, and `SOUNDS` has its sound.
 * @property {Mood} mood
 * @property {"streaks" | "rays"} [ground] What moves in the band.
 * @property {(cutIn: Py.CutIn) => Content} [pieces]
 * @property {Record<string, PropertyIndexedKeyframes>} [felt] What moves on the felt, by selector.
 */

/** @type {(name: string, ...content: Content[]) => HTMLElement} */
const piece = (name, ...content) => el("i", { "data-piece": name }, content);

/** @type {(name: string, count: number) => HTMLElement[]} Each knows how far along it is. */
const several = (name, count) =>
  Array.from({ length: count }, (_, n) =>
    setVariables(piece(name), { along: n / (count - 1), chance: Math.random().toFixed(2) }),
  );

const swapped = () => [piece("sinks", card("S2")), piece("rises", card("H3"))];

/** The room hangs upside down for a while on its way round. */
const turnOver = (/** @type {number} */ way) => ({
  ".room": {
    rotate: [0, 180, 180, 360].map((angle) => `x ${angle * way}deg`),
    offset: [0, 0.22, 0.72, 1],
    easing: "ease-in-out",
  },
});

const JOLT = {
  ".room": { transform: ["none", "translateY(7px)", "none"], offset: [0.2, 0.24, 0.36] },
};

/** @type {Record<Py.Look, Look>} */
const LOOKS = {
  plain: { mood: "keen" },
  cut: { mood: "smug", pieces: () => piece("blade") },
  lock: {
    mood: "smug",
    pieces: ({ suits }) => [
      several("chain", 2),
      piece("padlock", suits ? [...suits].map(suitMark) : "+1"),
    ],
  },
  back: { mood: "smug", pieces: () => several("arrow", 7) },
  spade: { mood: "smug", pieces: () => [piece("joker", card("JK")), piece("spear", card("S3"))] },
  revolution: { mood: "keen", ground: "rays", pieces: swapped, felt: turnOver(1) },
  counter_revolution: { mood: "smug", ground: "rays", pieces: swapped, felt: turnOver(-1) },
  downfall: { mood: "sad", pieces: () => [several("gloom", 12), piece("crown")], felt: JOLT },
  foul: { mood: "shocked", pieces: () => several("cross", 2), felt: JOLT },
  out: { mood: "happy", pieces: () => several("confetti", 8) },
  first: { mood: "happy", ground: "rays", pieces: () => several("confetti", 18) },
  crowned: {
    mood: "happy",
    ground: "rays",
    pieces: () => [several("firework", 4), several("confetti", 26), piece("crown")],
  },
};

/** The cut-ins of one felt. Each stays while play goes on, until its time is up or another comes. */
export class CutIns {
  #felt;
  #stage = el("div.cut-ins", { "aria-hidden": true });
  /** @type {Animation | undefined} */
  #timer;
  /** @type {string[]} */
  #marksBefore = [];

  /** @param {HTMLElement} felt */
  constructor(felt) {
    this.#felt = felt;
    felt.prepend(this.#stage);
  }

  /** @type {(frame: Py.Frame, arrival: Arrival) => void} */
  follow({ cut_ins, events, options, phase, results, table }, arrival) {
    const isNew = arrival !== "still" && cut_ins.length > 0;
    if (isNew) this.perform(cut_ins, table);
    else if (results || arrival === "dealt" || phase === "round-over") this.perform([], table);

    // It shares the table with a card to beat, a card laid after it, and marks that already stood.
    const hasCardToBeat = Boolean(options) && table.pile.length > 0;
    const isOvertaken = !isNew && events.some(({ kind }) => kind === "play");
    const hasMarks = table.marks.some(({ name }) => this.#marksBefore.includes(name));
    if (isNew) this.#stage.classList.toggle("aside", hasCardToBeat || hasMarks);
    else if (hasCardToBeat || isOvertaken) this.#stage.classList.add("aside");
    this.#marksBefore = table.marks.map(({ name }) => name);
  }

  /** @type {(cutIns: Py.CutIn[], table: Py.Table) => void} One after another, in place of any. */
  perform([cutIn, ...later], table) {
    this.#timer?.cancel();
    if (!cutIn || !this.#felt.isConnected) return fill(this.#stage);
    const duration = CUT_INS_MS[cutIn.size][settings.speed];
    fill(this.#stage, setVariables(draw(cutIn, table), { time: `${duration}ms` }));
    this.#timer = after(duration, () => this.perform(later, table));
    if (settings.sound) playTune(cutIn.look);
    if (!mayMove()) return;
    for (const [selector, keyframes] of Object.entries(LOOKS[cutIn.look].felt ?? {})) {
      this.#felt.querySelector(selector)?.animate(keyframes, duration);
    }
  }
}

/** @type {(cutIn: Py.CutIn, table: Py.Table) => HTMLElement} */
function draw(cutIn, table) {
  const { row, name, look, size, seat } = cutIn;
  const { who, title, earned } = table.seats[seat];
  const { mood, pieces, ground = "streaks" } = LOOKS[look];
  const heading = hasText(`cut_in.name.${name}`) ? t(`cut_in.name.${name}`) : termName(name);
  const means = `cut_in.means.${hasText(`cut_in.means.${name}`) ? name : row}`;
  const words = el(
    "div.cut-in-words",
    el("b", { "data-text": heading }, el("span", heading)),
    el("small", t(means, { title: titleName(earned ?? "commoner") })),
  );
  return el(
    "div.cut-in",
    { "data-cut-in": name, "data-look": look, "data-size": size },
    el("div.cut-in-band", piece(ground)),
    el("div.cut-in-pieces", pieces?.(cutIn)),
    el(
      "div.cut-in-who",
      bust(who.character, earned ?? title, mood),
      el("span", seatName(table, seat)),
    ),
    setVariables(words, { ems: widthInEms(heading) }),
  );
}

/** Near enough to fit the letters to the band without measuring them. */
const widthInEms = (/** @type {string} */ text) =>
  [...text].reduce((ems, letter) => ems + (letter < "\u2000" ? 0.6 : 1), 0.3);

// Speech bubbles. Each tries the places around its speaker, and takes the one that hides least.

import { byId, el, setVariables } from "../../kit/dom.js";

/** @type {[selector: string, weight: number][]} What a bubble should not hide, and how much so. */
const IN_THE_WAY = [
  [":is(button, .count, .card, .meld):not(.leaving, .leaving *)", 1e9],
  ["#masthead, .practice-panel, #announcer, #prompt, #notices > *, .plaque, #unseen", 1000],
  [".seat-status > *, #occasion, .bubble", 30],
  [".part-eyes use", 20],
  [".figure", 1],
  [".pile", 0.2],
];
/** From the edge of the screen, and room for the bubble's point. */
const GAP = 6;

/** @typedef {{x: number, y: number, points: "up" | "down" | "left" | "right"}} Place */

/**
 * @param {number} seat
 * @param {"speech" | "stamp"} kind Only a stamp is read aloud, since a person sent it.
 * @param {Content} words
 * @param {number} ms
 */
export function showBubble(seat, kind, words, ms) {
  const [game, table] = [byId("game"), byId("table")];
  const speaker = game.querySelector(`.seat[data-seat="${seat}"]`);
  if (!speaker) return;
  game.querySelector(`.bubble[data-speaker="${seat}"]`)?.remove();
  const obstacles = IN_THE_WAY.flatMap(([selector, weight]) =>
    [...game.querySelectorAll(selector)]
      .filter((node) => node !== speaker.querySelector(".figure"))
      .map((node) => ({ box: boxOf(node), weight })),
  );
  const voice = kind === "stamp" ? { role: "alert", "data-notice": kind } : { "aria-hidden": true };
  const bubble = el(`p.bubble.${kind}`, { "data-speaker": seat }, voice, words);
  table.append(bubble);

  const [room, figure] = [boxOf(game), boxOf(speaker.querySelector(".figure") ?? speaker)];
  const [width, height] = [bubble.offsetWidth, bubble.offsetHeight];
  const tried = placesAround(figure, boxOf(speaker), width, height).map((place, rank) => {
    const x = clamp(place.x, room.left + GAP, room.right - GAP - width);
    const y = clamp(place.y, room.top + GAP, room.bottom - GAP - height);
    // A pixel wider all round, since its measured size was rounded.
    const box = new DOMRect(x - 1, y - 1, width + 2, height + 2);
    const hidden = obstacles.reduce((sum, each) => sum + each.weight * overlap(box, each.box), 0);
    return { ...place, x, y, cost: hidden + rank };
  });
  const { x, y, points } = tried.reduce((best, each) => (each.cost < best.cost ? each : best));
  const point = clamp(figure.x + figure.width / 2 - x, 14, width - 14);
  bubble.dataset.points = points;
  const corner = boxOf(table);
  setVariables(bubble, {
    left: `${x - corner.x}px`,
    top: `${y - corner.y}px`,
    point: `${point}px`,
  });
  setTimeout(() => bubble.remove(), ms);
}

export function clearSpeech() {
  for (const bubble of document.querySelectorAll(".bubble.speech")) bubble.remove();
}

// A bubble was placed for the old size.
addEventListener("resize", clearSpeech);

/** @type {(figure: DOMRect, seat: DOMRect, width: number, height: number) => Place[]} The best first. */
function placesAround(figure, seat, width, height) {
  const middle = figure.x + figure.width / 2;
  /** @type {(y: number, points: Place["points"]) => Place[]} */
  const row = (y, points) =>
    [width / 2, 14, width - 14].map((left) => ({ x: middle - left, y, points }));
  /** @type {(y: number) => Place[]} */
  const beside = (y) => [
    { x: figure.right - GAP, y, points: "left" },
    { x: figure.left + GAP - width, y, points: "right" },
  ];
  const down = (/** @type {number} */ share) => figure.y + figure.height * share;
  return [
    ...[-0.1, 0, 0.1, 0.2, 0.3].flatMap((share) => row(down(share) - height, "down")),
    ...[0, 0.15, 0.3].flatMap((share) => beside(down(share))),
    ...row(seat.bottom + GAP, "up"),
    // Where nothing else is free: further up, or over the face, which matters less than a card.
    ...[-0.5, -1, 0.45, 0.6].flatMap((share) => row(down(share) - height, "down")),
  ];
}

const boxOf = (/** @type {Element} */ node) => node.getBoundingClientRect();

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** @type {(a: DOMRect, b: DOMRect) => number} */
const overlap = (a, b) =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

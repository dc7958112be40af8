// Drawing cards. A face is a card's text: "S3", "JK", "JK=S5" for a stand-in, or "??" face down.

import { el, picture, spoken, svg } from "./dom.js";
import { listed, t } from "./i18n.js";

export const FACE_DOWN = "??";
export const RANKS = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"];
export const SUITS = ["C", "D", "H", "S"];
const COURT = ["J", "Q", "K"];

/** @param {string} face */
function readFace(face) {
  const isJoker = face.startsWith("JK");
  const shown = face.split("=").at(-1) ?? face;
  const [suit, rank] = shown === "JK" ? ["JK", "JK"] : [shown[0], shown.slice(1)];
  return { isJoker, suit, rank };
}

/** @param {string} face */
export function cardName(face) {
  if (face === FACE_DOWN) return t("card.face_down");
  if (face === "JK") return t("card.joker");
  const { isJoker, suit, rank } = readFace(face);
  const name = t("card.name", { suit: t(`suit.${suit}`), rank });
  return isJoker ? t("card.joker_as", { card: name }) : name;
}

/** @param {string[]} faces */
export function cardNames(faces) {
  const isPair = faces.filter((face) => face === "JK").length === 2;
  const names = faces.filter((face) => !isPair || face !== "JK").map(cardName);
  if (isPair) names.push(t("move.jokers"));
  return listed(names);
}

/**
 * One card, as a picture that says nothing to a screen reader.
 * @param {string} face
 */
export function card(face) {
  if (face === FACE_DOWN) return el("span.card.back");
  const root = svg("svg.card", { viewBox: "0 0 100 140", "aria-hidden": "true" });
  const { isJoker, suit, rank } = readFace(face);
  const court = isJoker ? "JK" : COURT.find((each) => each === rank);
  const body = { x: 31, y: 50, width: 64, height: 84 };
  root.dataset.face = face;
  root.dataset.suit = suit;
  root.append(
    svg("use", { href: "#card-paper" }),
    svg("use", { href: court ? `#court-${court}` : "#card-halo", ...body }),
    svg("use", { href: `#rank-${rank}`, class: "rank", x: 4, y: 6, width: 44, height: 44 }),
    svg("use", { href: `#suit-${suit}`, x: 7, y: 51, width: 27, height: 27 }),
  );
  if (!court)
    root.append(svg("use", { href: `#suit-${suit}`, x: 44, y: 83, width: 38, height: 38 }));
  return root;
}

/**
 * Cards side by side, overlapping if they must, under one name.
 * @param {string[]} faces
 * @param {string} [className]
 */
export function cardRow(faces, className = "") {
  const attributes = { class: `cards ${className}`, role: "img", "aria-label": cardNames(faces) };
  return el(
    "span",
    attributes,
    faces.map((face) => el("span", card(face))),
  );
}

/**
 * Cards small enough for a line of text.
 * @param {string[]} faces
 */
export function cardChips(faces) {
  const chips = faces.map(readFace).map(({ isJoker, suit, rank }) => {
    return chip(isJoker && suit !== "JK" ? ["JK", suit] : [suit], rank, suit);
  });
  return el("span.chips", spoken(cardNames(faces)), chips);
}

/**
 * `cardChips` for a tight spot, and for the eye alone: one chip for each rank, or for a whole run.
 * @param {string[]} faces
 */
export function meldChips(faces, isRun = false) {
  const cards = faces.map(readFace);
  const naturals = cards.filter(({ suit }) => suit !== "JK");
  const ranks = [...new Set(naturals.map(({ rank }) => rank))];
  const suitsOf = (/** @type {typeof cards} */ some) => [...new Set(some.map(({ suit }) => suit))];
  const chips = isRun
    ? [chip(suitsOf(naturals), `${ranks[0]}–${ranks.at(-1)}`)]
    : ranks.map((rank) => chip(suitsOf(naturals.filter((each) => each.rank === rank)), rank));
  const jokers = cards
    .filter(({ isJoker }) => isJoker)
    .map(() => chip(["JK"], isRun || ranks.length ? "" : "JK"));
  return el("span.chips", chips, jokers);
}

/** @type {(suits: string[], text: string, colour?: string) => HTMLElement} */
const chip = (suits, text, colour = suits[0]) =>
  el("span.chip", { "data-suit": colour, "aria-hidden": true }, suits.map(suitMark), text);

/** @param {string} suit */
export function suitMark(suit) {
  const mark = picture(`suit-${suit}`, ".suit");
  mark.dataset.suit = suit;
  return mark;
}

// The names of things, and Python's codes as sentences.

import { cardNames } from "./card.js";
import { el } from "./dom.js";
import { firstText, hasText, joined, language, t } from "./i18n.js";

export const friendName = (/** @type {string} */ name) => name || t("friends.nameless");
export const titleName = (/** @type {Py.Title} */ title) => t(`title.${title}`);
export const ruleName = (/** @type {string} */ rule) => t(`rule.${rule}.name`);
export const levelName = (/** @type {string} */ level) => t(`level.${level}.name`);
export const points = (/** @type {number} */ n) => t("table.points", { n });
export const accuracyText = (/** @type {number | null} */ n) => (n === null ? "–" : `${n}%`);

/** A rule, or one of the few other things that Python lists among rules. */
export const termName = (/** @type {string} */ code) =>
  firstText(`term.${code}`, `rule.${code}.name`);

/** What a mark on the felt stands for. */
export const markName = (/** @type {string} */ code) =>
  hasText(`mark.${code}`) ? t(`mark.${code}`) : termName(code);

/** @param {string} suits Such as "HS". */
export const suitNames = (suits) =>
  joined(
    "and",
    [...suits].map((suit) => t(`suit.${suit}`)),
  );

/** @param {number} rank Negative for a 級. */
export const rankName = (rank) => (rank < 0 ? t("rank.kyu", { n: -rank }) : t(`rank.dan.${rank}`));

/** @type {(day: string | Date, parts?: Intl.DateTimeFormatOptions) => string} */
export const dayName = (day, parts = { month: "short", day: "numeric" }) =>
  new Date(day).toLocaleDateString(language, { ...parts, timeZone: "UTC" });

/** @type {(table: Py.Table, seat: number) => string} */
export function seatName({ seats, viewer }, seat) {
  const { kind, name, character } = seats[seat].who;
  if (kind === "cpu") return t(`character.${character}`);
  return kind === "person" && seat === viewer ? t("seat.you") : friendName(name);
}

/** @param {Py.Move} move */
export function moveName({ kind, rank, cards, faces }) {
  const size = cards.length;
  if (kind === "run") {
    const places = faces.map((face) => (face === "JK" ? face : face.replace(/^(JK=)?./, "")));
    const span = size > 4 ? `${places[0]}${t("list.to")}${places.at(-1)}` : places.join("-");
    return t("move.run", { span });
  }
  if (kind !== "set") return t(`move.${kind}`, { cards: cardNames(cards), rank: rank ?? "" });
  if (rank === null) return t(size === 1 ? "card.joker" : "move.jokers");
  if (size === 1) return cardNames(cards);
  const ranks = t(`move.ranks.${Number(rank) ? "number" : rank}`, { rank });
  return t(`move.set.${size}`, { ranks });
}

export const inMidSentence = (/** @type {string} */ name) =>
  name.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase());

/** @type {Record<string, (value: any) => string>} The values that have words of their own. */
const WORDED = {
  level: levelName,
  day: dayName,
  standing: rankName,
  title: titleName,
  cards: cardNames,
  gave: cardNames,
  got: cardNames,
};

/**
 * @param {Py.Phrase} phrase
 * @param {Py.Table} [table] For one that names seats.
 * @returns {string}
 */
export function sentence({ code, params }, table) {
  const worded = Object.entries(params).map(([name, value]) => {
    if (typeof value === "object" && "code" in value) return [name, sentence(value)];
    if (!table || (name !== "seat" && name !== "to")) return [name, WORDED[name]?.(value) ?? value];
    return [name === "seat" ? "who" : name, seatName(table, Number(value))];
  });
  return t(code, Object.fromEntries(worded));
}

/** @type {(by: "dot" | "gap", phrases: Py.Phrase[], table?: Py.Table) => string} */
export const sentences = (by, phrases, table) =>
  joined(
    by,
    phrases.map((phrase) => sentence(phrase, table)),
  );

export const paragraphs = (/** @type {Py.Phrase[]} */ lines) =>
  lines.map((line) => el("p", sentence(line)));

/** @param {{code: string, details: Record<string, unknown>}} refusal */
export function refusalText({ code, details }) {
  const shape = details.size === 1 ? "single" : details.kind;
  return t(`refusal.${code === "wrong_shape" ? `wrong_${shape}` : code}`, {
    ...details,
    field: firstText(`field.${details.field}`, "field.other"),
    card: details.card ? cardNames([String(details.card)]) : "",
    rule: hasText(`rule.${details.rule}.name`) ? ruleName(String(details.rule)) : "",
    suits: suitNames(String(details.suits ?? "")),
  });
}

/**
 * @param {Py.Scoring} scoring
 * @param {number | null} [seats] Their number, where nothing else tells it.
 */
export function scoringText({ rounds_per_set: rounds, sets, points, bonus }, seats) {
  return joined("dot", [
    seats && t("rules.seats_count", { n: seats }),
    sets === 1 ? t("scoring.rounds", { n: rounds }) : t("scoring.sets", { n: rounds, sets }),
    t("scoring.points", { points: points.join(t("list.comma")) }),
    bonus && t("scoring.bonus", { n: bonus }),
  ]);
}

/** @param {Py.Rules} rules */
export function rulesText({ in_force, waived, unusual_seats, unusual_jokers }) {
  const text = joined("dot", [
    unusual_seats !== null && t("rules.seats_count", { n: unusual_seats }),
    unusual_jokers !== null && t("rules.jokers_count", { n: unusual_jokers }),
    ...in_force.map(ruleName),
    ...waived.map((rule) => t(`rule.${rule}.waived`)),
  ]);
  return text || t("rules.none");
}

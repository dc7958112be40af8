// Python's codes and parameters as sentences.

/** @import { Frame, GameEvent, Move, Params, Rules, Scoring, Title } from "../engine/protocol.js" */

import { PERSON } from "../engine/person.js";
import { cardNames } from "./card.js";
import { guestName } from "./guest.js";
import { hasText, t } from "./i18n.js";

export const seatName = (/** @type {number} */ seat) =>
  (seat === PERSON && guestName()) || t(`seat.${seat}`);
export const friendName = (/** @type {string} */ name) => name || t("friends.nameless");
export const titleName = (/** @type {Title} */ title) => t(`title.${title}`);
export const ruleName = (/** @type {string} */ rule) => t(`rule.${rule}.name`);
export const levelName = (/** @type {string} */ level) => t(`level.${level}.name`);
export const points = (/** @type {number} */ n) => t("table.points", { n });
export const accuracyText = (/** @type {number | null} */ n) => (n === null ? "–" : `${n}%`);

/**
 * How a total compares with the one to beat.
 * @param {"daily" | "friends"} topic
 * @param {number} total
 * @param {number} other
 */
export function versusText(topic, total, other) {
  const outcome = ["missed", "tied", "beaten"][Math.sign(total - other) + 1];
  return t(`${topic}.versus.${outcome}`, { n: other, gap: other - total });
}

/** @param {string} code A rule, or one of the few other things that Python lists among rules. */
export function termName(code) {
  return hasText(`term.${code}`) ? t(`term.${code}`) : ruleName(code);
}

/** @param {string} code What a mark on the felt stands for. */
export function markName(code) {
  return hasText(`mark.${code}`) ? t(`mark.${code}`) : termName(code);
}

/** @param {string} suits Such as "HS". */
export function suitNames(suits) {
  return [...suits].map((suit) => t(`suit.${suit}`)).join(t("list.and"));
}

/** @param {Move} move */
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

/** @typedef {GameEvent & {seats: number[], times: number}} Happening */

/**
 * Events that belong in one sentence, joined: the cards of one choice, and the seats of one skip.
 * @param {GameEvent[]} events
 */
export function joinEvents(events) {
  /** @type {Happening[]} */
  const joined = [];
  for (const event of events) {
    const last = joined.at(-1);
    const isSameChoice = ["give", "discard"].includes(event.kind) && last?.seat === event.seat;
    if (
      last?.kind === event.kind &&
      last.rule === event.rule &&
      (isSameChoice || event.kind === "skip")
    ) {
      last.cards = [...last.cards, ...event.cards];
      last.seats = [...new Set([...last.seats, event.seat])];
      last.times++;
    } else joined.push({ ...event, seats: [event.seat], times: 1 });
  }
  return joined;
}

/** @param {Happening} happening */
export function eventText({ kind, wording, seats, to, causes, move, cards, times, suits, title }) {
  const params = {
    who: seats.map(seatName).join(t(seats.length > 2 ? "list.comma" : "list.and")),
    to: to === null ? "" : seatName(to),
    rule: causes.map(ruleName).join(t("list.and")),
    move: move ? moveName(move) : "",
    rank: move?.rank ?? "",
    cards: cards.length
      ? cardNames(cards)
      : t(kind === "give" ? "card.some" : "card.hidden", { n: times }),
    suits: suitNames(suits),
    title: title ? titleName(title) : "",
  };
  return t(`event.${wording}`, params);
}

/**
 * A frame's events in one line, which has room for about forty characters.
 * @param {GameEvent[]} events
 */
export function announcement(events) {
  const bombed = events.filter((event) => event.forced);
  const told = events.filter((event) => event.is_news && !event.forced);
  const sentences = joinEvents(told).map(eventText);
  if (bombed.length)
    sentences.splice(1, 0, t("event.bombed", { n: bombed.flatMap((e) => e.cards).length }));
  // A bare move, such as あなた：パス, needs a full stop only when something follows it.
  const isBare = (/** @type {string} */ text) => !/[.!。！]$/.test(text);
  return sentences.reduce(
    (line, next) => line + (line && t(isBare(line) ? "list.stop" : "list.gap")) + next,
    "",
  );
}

/**
 * What the announcer says at a deal.
 * @param {Frame} frame
 */
export function openingText({ table: { round, exchange }, match, events }) {
  const sentences = [t("announce.round", { round })];
  const upheaval = events.filter((event) => event.kind === "upheaval");
  if (upheaval.length) sentences.push(announcement(upheaval));
  else if (exchange?.kind === "exchange") {
    const { gave, got } = exchange;
    sentences.push(t("announce.exchange", { gave: cardNames(gave), got: cardNames(got) }));
  } else if (round === 1 && !match.counted) sentences.push(t("results.uncounted"));
  return sentences.join(t("list.gap"));
}

/**
 * Whatever the table of points leaves unsaid.
 * @param {Frame} frame
 */
export function explanations({ story }) {
  if (!story) return [];
  const { bonus, set_ended, ties, uprising } = story;
  return [
    uprising && t(`event.${uprising}`),
    bonus && t("results.bonus", { who: seatName(bonus.seat), n: bonus.points }),
    set_ended !== null && t("results.set_ended", { n: set_ended }),
    ties.length > 0 && t("results.tie"),
  ];
}

/** @param {{code: string, details: Params}} refusal */
export function refusalText({ code, details }) {
  const field = t(`field.${hasText(`field.${details.field}`) ? details.field : "other"}`);
  const params = {
    ...details,
    field,
    card: details.card ? cardNames([String(details.card)]) : "",
    rule: hasText(`rule.${details.rule}.name`) ? ruleName(String(details.rule)) : "",
    suits: suitNames(String(details.suits ?? "")),
  };
  const shape = details.size === 1 ? "single" : details.kind;
  return t(`refusal.${code === "wrong_shape" ? `wrong_${shape}` : code}`, params);
}

/**
 * @param {Scoring} scoring
 * @param {number | null} [seats] Their number, where nothing else tells it.
 */
export function scoringText({ rounds_per_set: rounds, sets, points, bonus }, seats) {
  const parts = [
    seats && t("rules.seats_count", { n: seats }),
    sets === 1 ? t("scoring.rounds", { n: rounds }) : t("scoring.sets", { n: rounds, sets }),
    t("scoring.points", { points: points.join("/") }),
    bonus && t("scoring.bonus", { n: bonus }),
  ];
  return parts.filter(Boolean).join(t("list.dot"));
}

/** @param {Rules} rules */
export function rulesText({ in_force, waived, unusual_seats, unusual_jokers }) {
  const parts = [
    unusual_seats !== null && t("rules.seats_count", { n: unusual_seats }),
    unusual_jokers !== null && t("rules.jokers_count", { n: unusual_jokers }),
    ...in_force.map(ruleName),
    ...waived.map((rule) => t(`rule.${rule}.waived`)),
  ];
  return parts.filter(Boolean).join(t("list.dot")) || t("rules.none");
}

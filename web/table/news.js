// What has happened in a round, and what is at stake, as sentences. It needs no DOM.

import { cardNames } from "../kit/card.js";
import { joined, listed, t } from "../kit/i18n.js";
import {
  inMidSentence,
  moveName,
  ruleName,
  seatName,
  suitNames,
  titleName,
} from "../kit/phrases.js";

/** @typedef {Py.GameEvent & {seats: number[], times: number}} Happening */

/**
 * Events that belong in one sentence, joined: the cards of one choice, and the seats of one skip.
 * @param {Py.GameEvent[]} events
 */
export function joinEvents(events) {
  /** @type {Happening[]} */
  const happenings = [];
  for (const event of events) {
    const last = happenings.at(-1);
    const isSameChoice = ["give", "discard"].includes(event.kind) && last?.seat === event.seat;
    const isAlike = last?.kind === event.kind && last.rule === event.rule;
    if (isAlike && (isSameChoice || event.kind === "skip")) {
      last.cards = [...last.cards, ...event.cards];
      last.seats = [...new Set([...last.seats, event.seat])];
      last.times++;
    } else happenings.push({ ...event, seats: [event.seat], times: 1 });
  }
  return happenings;
}

/** @type {(happening: Happening, table: Py.Table) => string} */
export function eventText(happening, table) {
  const { kind, wording, seats, to, causes, move, cards, times, suits, title } = happening;
  const hidden = t(kind === "give" ? "card.some" : "card.hidden", { n: times });
  const meld = move ? moveName(move) : "";
  return t(`event.${wording}`, {
    who: listed(seats.map((seat) => seatName(table, seat))),
    to: to === null ? "" : seatName(table, to),
    rule: joined("and", causes.map(ruleName)),
    move: wording === "play" ? meld : inMidSentence(meld),
    rank: move?.rank ?? "",
    cards: cards.length ? cardNames(cards) : hidden,
    suits: suitNames(suits),
    title: title ? titleName(title) : "",
    round: table.round,
  });
}

/**
 * A frame's events in one line, which has room for about forty characters.
 * @param {{events: Py.GameEvent[], table: Py.Table}} frame
 */
export function announcement({ events, table }) {
  const bombed = events.flatMap((event) => (event.forced ? event.cards : []));
  const told = events.filter((event) => event.is_news && !event.forced);
  const sentences = asStory(joinEvents(told)).map((each) => eventText(each, table));
  if (bombed.length) sentences.splice(1, 0, t("event.bombed", { n: bombed.length }));
  // A bare ミケはパス needs a full stop only when something follows it.
  const stopped = sentences.map((text, at) =>
    /[.!。！]$/.test(text) || at === sentences.length - 1 ? text : text + t("list.stop"),
  );
  return joined("gap", stopped);
}

/**
 * A play that something follows becomes a sentence, which takes in its player's going out.
 * @param {Happening[]} happenings
 * @returns {Happening[]}
 */
function asStory(happenings) {
  const [play, ...rest] = happenings;
  if (play?.wording !== "play" || !rest.length) return happenings;
  const end = rest.find(({ kind, seat }) => ["out", "foul"].includes(kind) && seat === play.seat);
  const told = { ...play, wording: `play_and_${end?.kind ?? "more"}`, title: end?.title ?? null };
  return [told, ...rest.filter((each) => each !== end)];
}

/** @param {Py.Stake} stake What the last round is played for. */
export function stakeText({ final, needs }) {
  const prize = final ? t("stake.top", { n: final + 1 }) : t("stake.win");
  if (needs === null) return t("stake.certain", { prize });
  return t(needs ? "stake.if_within" : "stake.if_first", { n: needs + 1, prize });
}

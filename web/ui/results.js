// The sheet that ends a round or the match.

/** @import { Frame, Results, Title } from "../engine/protocol.js" */

import { PERSON } from "../engine/person.js";
import { todayInJapan } from "./days.js";
import { button, byId, el, redraw } from "./dom.js";
import { hold } from "./hold.js";
import { t } from "./i18n.js";
import { dailyName, targetText } from "./occasion.js";
import { explanations, titleName, versusText } from "./phrases.js";
import { rankAfter } from "./rank.js";
import { showStake } from "./stake.js";
import { dais, standingsTable } from "./standings.js";

/**
 * @typedef {object} ResultActions
 * @property {() => void} nextRound
 * @property {() => void} newMatch
 * @property {() => void} review
 * @property {() => void} share
 * @property {() => void} daily
 * @property {(day: string) => void} calendar
 * @property {(id: string) => void} takeUp
 */

/** What the sheet lies over. */
const COVERED = ["table", "player", "hand", "actions"];

/**
 * @param {Frame} frame
 * @param {boolean} isLive
 * @param {ResultActions} actions
 */
export function showResults(frame, isLive, actions) {
  const { results, table, match, outcome } = frame;
  const sheet = byId("results");
  const isNew = sheet.hidden;
  sheet.hidden = !results;
  showStake(frame);
  for (const id of COVERED) byId(id).inert = Boolean(results);
  redraw(sheet, [results, match, outcome, isLive, todayInJapan()], () => {
    if (!results) return [];
    const isFinal = results.round_scores.length === table.rounds;
    const place = results.standings.indexOf(PERSON);
    const { titles } = table.rules;
    const stage = isFinal ? t("results.final") : t("results.round", { round: table.round });
    const heading = match.day ? dailyName(match.day) + t("list.dot") + stage : stage;
    const toBeat = match.target && targetText(match.target);
    const notes = [...explanations(frame), ...(isFinal ? verdict(frame, results) : [toBeat])];
    return [
      el(
        "h2",
        { id: "results-title", "data-title": titles[place] },
        el("small", {}, heading),
        headline(place, titles[place], isFinal),
      ),
      dais(results.standings, titles, isFinal),
      standingsTable(frame, results, isFinal),
      el("div", { class: "verdict" }, ...notes.map((note) => note && el("p", {}, note))),
      outcome && rankAfter(outcome.rank, match.level),
      exits(frame, isFinal, actions, !isLive),
    ];
  });
  if (results && isNew) hold(sheet);
}

/**
 * @param {number} place
 * @param {Title} title
 * @param {boolean} isFinal
 */
function headline(place, title, isFinal) {
  const params = { title: titleName(title), n: place + 1 };
  if (isFinal) return t(place === 0 ? "results.champion" : "results.placed", params);
  return t(place === 0 ? "results.you_won" : "results.you_are", params);
}

/**
 * The buttons: above, whatever this match or this day has to offer, and below, the usual ones.
 * @param {Frame} frame
 * @param {boolean} isFinal
 * @param {ResultActions} actions
 * @param {boolean} disabled
 */
function exits({ match: { day, has_friends }, outcome }, isFinal, actions, disabled) {
  /** @type {(id: string, key: string, onclick: () => void, isMain?: boolean) => HTMLElement} */
  const exit = (id, key, onclick, isMain) =>
    button({ id, class: isMain ? "button primary" : "button", disabled, onclick }, t(key));
  const today = todayInJapan();
  const waiting = outcome?.waiting.filter((each) => each.is_begun).at(-1);
  const isOffered = outcome && ![day, ...outcome.days, waiting?.day].includes(today);
  const offers = outcome && [
    has_friends && exit("friends", "friends.title", actions.share),
    isOffered
      ? exit("daily", "daily.play", actions.daily)
      : day && exit("calendar", "daily.calendar", () => actions.calendar(day)),
  ];
  let main = exit("next", "results.next", actions.nextRound, true);
  if (isFinal) main = exit("again", "results.again", actions.newMatch, true);
  if (waiting) main = exit("resume", "results.resume", () => actions.takeUp(waiting.id), true);
  return el(
    "div",
    { class: "exits" },
    el("div", { class: "buttons offers" }, ...(offers ?? [])),
    el(
      "div",
      { class: "buttons" },
      exit("review", "review.title", actions.review),
      isFinal && exit("share", "share.title", actions.share),
      main,
    ),
  );
}

/**
 * @param {Frame} frame
 * @param {Results} results
 */
function verdict({ match: { target }, outcome }, { totals }) {
  const { par = null, streak = 0 } = outcome ?? {};
  const daily = [
    par !== null && versusText("daily", totals[PERSON], par),
    streak > 1 && t("daily.in_a_row", { n: streak }),
  ];
  return [
    daily.filter(Boolean).join(t("list.gap")),
    target && versusText("friends", totals[PERSON], target.total),
  ];
}

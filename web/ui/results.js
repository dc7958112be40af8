// The sheet that ends a round or the match.

/** @import { Frame, Results, Title } from "../engine/protocol.js" */

import { PERSON } from "../engine/person.js";
import { button, byId, el, redraw } from "./dom.js";
import { hold } from "./hold.js";
import { t } from "./i18n.js";
import { points, seatName, titleName } from "./phrases.js";
import { moodOfPlace, portrait } from "./portrait.js";
import { showStake } from "./stake.js";

/**
 * @typedef {object} ResultActions
 * @property {() => void} nextRound
 * @property {() => void} newMatch
 * @property {() => void} review
 * @property {() => void} share
 */

const PODIUM_STEPS = 3;
/** What the sheet lies over. */
const COVERED = ["table", "player", "hand", "actions"];

/**
 * @param {Frame} frame
 * @param {boolean} isLive
 * @param {ResultActions} actions
 */
export function showResults(frame, isLive, actions) {
  const { results, table, match } = frame;
  const sheet = byId("results");
  const isNew = sheet.hidden;
  sheet.hidden = !results;
  showStake(frame);
  for (const id of COVERED) byId(id).inert = Boolean(results);
  redraw(sheet, [results, match.id, isLive], () => {
    if (!results) return [];
    const isFinal = results.round_scores.length === table.rounds;
    const place = results.standings.indexOf(PERSON);
    const { titles } = table.rules;
    const disabled = !isLive;
    const heading = isFinal ? t("results.final") : t("results.round", { round: table.round });
    const notes = [...explanations(frame), ...(isFinal ? verdict(frame, results) : [])];
    const main = { class: "button primary", disabled };
    return [
      el(
        "h2",
        { id: "results-title", "data-title": titles[place] },
        el("small", {}, heading),
        headline(place, titles[place], isFinal),
      ),
      dais(results.standings, titles, isFinal),
      standings(frame, results, isFinal),
      el("div", { class: "verdict" }, ...notes.map((note) => el("p", {}, note))),
      el(
        "div",
        { class: "buttons" },
        button({ id: "review", disabled, onclick: actions.review }, t("review.title")),
        isFinal && button({ id: "share", disabled, onclick: actions.share }, t("share.title")),
        isFinal
          ? button({ ...main, id: "again", onclick: actions.newMatch }, t("results.again"))
          : button({ ...main, id: "next", onclick: actions.nextRound }, t("results.next")),
      ),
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
 * After a round the person stands alone in their new dress. The match ends on a podium.
 * @param {number[]} standings
 * @param {Title[]} titles
 * @param {boolean} isFinal
 */
function dais(standings, titles, isFinal) {
  const figures = (isFinal ? standings.slice(0, PODIUM_STEPS) : [PERSON]).map((seat) => {
    const place = standings.indexOf(seat);
    return el(
      "div",
      { "data-title": titles[place] },
      portrait(seat, titles[place], moodOfPlace(place, standings.length)),
      isFinal && el("b", {}, String(place + 1)),
    );
  });
  const classes = ["dais", isFinal && "podium", standings[0] === PERSON && "won"];
  return el("div", { class: classes.filter(Boolean).join(" "), "aria-hidden": "true" }, ...figures);
}

/**
 * @param {Frame} frame
 * @param {Results} results
 * @param {boolean} isFinal
 */
function standings({ table, story }, { standings, round_scores, totals }, isFinal) {
  const headings = ["title", "player", isFinal ? "last_round" : "this_round", "total"];
  const rows = standings.map((seat, place) => {
    const title = table.rules.titles[place];
    const gained = round_scores.at(-1)?.[seat] ?? 0;
    const isTied = story?.ties.flat().includes(seat);
    const fate = !isFinal && table.seats[seat].fate;
    return el(
      "tr",
      { "data-seat": seat, class: seat === PERSON ? "person" : null },
      el("td", {}, el("span", { class: "placed", "data-title": title }, titleName(title))),
      el(
        "th",
        { scope: "row" },
        portrait(seat, title, moodOfPlace(place, standings.length)),
        seatName(seat),
        fate && el("small", {}, t(`table.${fate}`)),
      ),
      el("td", {}, gained < 0 ? String(gained) : `+${gained}`),
      el("td", { class: isTied ? "total tied" : "total" }, points(totals[seat])),
    );
  });
  const head = headings.map((name) => el("th", { scope: "col" }, t(`results.${name}`)));
  return el("table", {}, el("thead", {}, el("tr", {}, ...head)), el("tbody", {}, ...rows));
}

/**
 * Whatever the table of points leaves unsaid.
 * @param {Frame} frame
 */
function explanations({ story }) {
  if (!story) return [];
  const { bonus, set_ended, ties, uprising } = story;
  return [
    uprising && t("event.uprising"),
    bonus && t("results.bonus", { who: seatName(bonus.seat), n: bonus.points }),
    set_ended && t("results.set_ended", { n: set_ended }),
    ties.length > 0 && t("results.tie"),
  ].filter((note) => typeof note === "string");
}

/**
 * @param {Frame} frame
 * @param {Results} results
 */
function verdict({ match: { target, counted } }, { totals }) {
  const outcomes = ["missed", "tied", "beaten"];
  const challenge =
    target !== null &&
    t(`results.${outcomes[Math.sign(totals[PERSON] - target) + 1]}`, { n: target });
  return [challenge, !counted && t("results.uncounted")].filter((note) => note !== false);
}

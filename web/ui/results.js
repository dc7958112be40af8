// The sheet that ends a round or the match.

/** @import { Frame, Results } from "../engine/protocol.js" */

import { PERSON } from "../engine/person.js";
import { button, byId, el, picture, redraw } from "./dom.js";
import { hold } from "./hold.js";
import { t } from "./i18n.js";
import { points, seatName, titleName } from "./phrases.js";

/**
 * @typedef {object} ResultActions
 * @property {() => void} nextRound
 * @property {() => void} newMatch
 * @property {() => void} review
 * @property {() => void} share
 */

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
  for (const id of COVERED) byId(id).inert = Boolean(results);
  redraw(sheet, [results, match.id, isLive], () => {
    if (!results) return [];
    const isFinal = results.round_scores.length === table.rounds;
    const place = results.standings.indexOf(PERSON);
    const disabled = !isLive;
    const heading = isFinal ? t("results.final") : t("results.round", { round: table.round });
    const main = { class: "button primary", disabled };
    return [
      el(
        "h2",
        { id: "results-title", "data-title": place },
        el("small", {}, heading),
        place === 0 && picture("icon-crown", "crown"),
        t(place === 0 ? "results.you_won" : "results.you_are", { title: titleName(place) }),
      ),
      standings(frame, results, isFinal),
      el("p", { class: "verdict" }, isFinal && verdict(frame, results.totals[PERSON])),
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
 * @param {Frame} frame
 * @param {Results} results
 * @param {boolean} isFinal
 */
function standings({ table }, { standings, round_scores, totals }, isFinal) {
  const headings = ["title", "player", isFinal ? "last_round" : "this_round", "total"];
  const rows = standings.map((seat, place) => {
    const gained = round_scores.at(-1)?.[seat] ?? 0;
    const fate = !isFinal && table.seats[seat].fate;
    return el(
      "tr",
      { "data-seat": seat, class: seat === PERSON ? "person" : null },
      el("td", {}, el("span", { class: "placed", "data-title": place }, titleName(place))),
      el(
        "th",
        { scope: "row" },
        picture(`face-${seat}`, "avatar"),
        seatName(seat),
        fate && el("small", {}, t(`table.${fate}`)),
      ),
      el("td", {}, gained < 0 ? String(gained) : `+${gained}`),
      el("td", { class: "total" }, points(totals[seat])),
    );
  });
  const head = headings.map((name) => el("th", { scope: "col" }, t(`results.${name}`)));
  return el("table", {}, el("thead", {}, el("tr", {}, ...head)), el("tbody", {}, ...rows));
}

/**
 * @param {Frame} frame
 * @param {number} total
 */
function verdict({ match: { target, counted } }, total) {
  const outcomes = ["missed", "tied", "beaten"];
  const challenge =
    target !== null && t(`results.${outcomes[Math.sign(total - target) + 1]}`, { n: target });
  return [challenge, !counted && t("results.uncounted")].filter(Boolean).join(t("list.gap"));
}

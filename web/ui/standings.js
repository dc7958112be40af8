// Who came where: the dais, and the table of points.

/** @import { Results, Standings, Title } from "../engine/protocol.js" */

import { PERSON } from "../engine/person.js";
import { el } from "./dom.js";
import { t } from "./i18n.js";
import { points, seatName, titleName } from "./phrases.js";
import { moodOfPlace, portrait } from "./portrait.js";

const PODIUM_STEPS = 3;

/**
 * After a round the person stands alone in their new dress. The match ends on a podium.
 * @param {number[]} standings
 * @param {Title[]} titles
 * @param {boolean} isFinal
 */
export function dais(standings, titles, isFinal) {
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
 * @param {Standings} frame
 * @param {Results} results
 * @param {boolean} isFinal
 */
export function standingsTable({ table, story }, { standings, round_scores, totals }, isFinal) {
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
  return el(
    "table",
    { class: "standings" },
    el("thead", {}, el("tr", {}, ...head)),
    el("tbody", {}, ...rows),
  );
}

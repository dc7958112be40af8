// Who came where: the dais, and the table of points.

import { el } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { placed } from "../kit/parts.js";
import { points, seatName } from "../kit/phrases.js";
import { portrait } from "../kit/portrait.js";

const PODIUM_STEPS = 3;

/** @type {(frame: Py.Standings, isFinal: boolean) => Content} */
export function drawStandings({ table, results, story }, isFinal) {
  if (!results) return null;
  const { standings, round_scores, totals } = results;
  const titleOf = (/** @type {number} */ seat) => table.rules.titles[standings.indexOf(seat)];
  /** @param {number} seat */
  const face = (seat) => {
    const mood = seat === standings[0] ? "happy" : seat === standings.at(-1) ? "sad" : "calm";
    return portrait(table.seats[seat].who.character, titleOf(seat), mood);
  };
  /** @param {number} seat */
  const row = (seat) => {
    const gained = round_scores.at(-1)?.[seat] ?? 0;
    const fate = !isFinal && table.seats[seat].fate;
    return el(
      seat === table.viewer ? "tr.person" : "tr",
      { "data-seat": seat },
      el("td", placed(titleOf(seat))),
      el(
        "th",
        { scope: "row" },
        face(seat),
        seatName(table, seat),
        fate && el("small", t(`table.${fate}`)),
      ),
      el("td", gained < 0 ? String(gained) : `+${gained}`),
      el(story?.ties.flat().includes(seat) ? "td.total.tied" : "td.total", points(totals[seat])),
    );
  };

  // After a round the viewer stands alone in their new dress. The match ends on a podium.
  const figures = (isFinal ? standings.slice(0, PODIUM_STEPS) : [table.viewer]).map((seat, at) =>
    el("div", { "data-title": titleOf(seat) }, face(seat), isFinal && el("b", String(at + 1))),
  );
  const dais = el(isFinal ? "div.dais.podium" : "div.dais", { "aria-hidden": true }, figures);
  dais.classList.toggle("won", standings[0] === table.viewer);
  const headings = ["title", "player", isFinal ? "last_round" : "this_round", "total"];
  const head = headings.map((name) => el("th", { scope: "col" }, t(`results.${name}`)));
  return [
    dais,
    el("table.standings", el("thead", el("tr", head)), el("tbody", standings.map(row))),
  ];
}

// Who came where: one figure on a dais, the table of points, and the line-up that ends a match.

import { el } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { placed } from "../kit/parts.js";
import { points, seatName } from "../kit/phrases.js";
import { portrait } from "../kit/portrait.js";

/** @param {Py.Standings} frame Each seat, from the first place to the last. */
function finishers({ table, results }) {
  if (!results) return [];
  return results.standings.map((seat, place, { length }) => {
    const title = table.rules.titles[place];
    const mood = place === 0 ? "happy" : place === length - 1 ? "sad" : "calm";
    return {
      seat,
      title,
      name: seatName(table, seat),
      face: portrait(table.seats[seat].who.character, title, mood),
      total: points(results.totals[seat]),
      gained: results.round_scores.at(-1)?.[seat] ?? 0,
      marks: { "data-seat": seat, class: seat === table.viewer && "person" },
    };
  });
}

/** @type {(face: Content, isWinner: boolean) => HTMLElement} */
const dais = (face, isWinner) => el(isWinner ? "div.dais.won" : "div.dais", el("div", face));

/** @param {Py.Standings} frame After a round the viewer stands alone, in their new dress. */
export function drawRound(frame) {
  const all = finishers(frame);
  const own = all.find(({ seat }) => seat === frame.table.viewer);
  return [dais(own?.face, own === all[0]), drawStandings(frame, false)];
}

/** @param {Py.Standings} frame The match's winner stands above the rest. */
export function drawLineUp(frame) {
  const all = finishers(frame);
  const items = all.map(({ title, name, face, total, marks }, place) =>
    el("li", marks, place > 0 && face, placed(title), el("b", name), el("span.total", total)),
  );
  return [dais(all[0].face, all[0].seat === frame.table.viewer), el("ol.line-up", items)];
}

/** @type {(frame: Py.Standings, isFinal: boolean) => HTMLElement} */
export function drawStandings(frame, isFinal) {
  const rows = finishers(frame).map(({ seat, title, name, face, total, gained, marks }) => {
    const fate = !isFinal && frame.table.seats[seat].fate;
    return el(
      "tr",
      marks,
      el("td", placed(title)),
      el("th", { scope: "row" }, face, name, fate && el("small", t(`table.${fate}`))),
      el("td", gained < 0 ? String(gained) : `+${gained}`),
      el("td.total", total),
    );
  });
  const headings = isFinal
    ? ["overall", "player", "last_round", "total"]
    : ["title", "player", "this_round", "total"];
  const head = headings.map((name) => el("th", { scope: "col" }, t(`results.${name}`)));
  return el("table.standings", el("thead", el("tr", head)), el("tbody", rows));
}

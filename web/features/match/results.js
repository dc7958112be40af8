// The sheet that ends a round or the match.

import { closeDialogs, Dialog } from "../../kit/dialog.js";
import { button, byId, el, redraw } from "../../kit/dom.js";
import { actions, sheetParts } from "../../kit/features.js";
import { t } from "../../kit/i18n.js";
import { folded, note } from "../../kit/parts.js";
import { sentence, sentences, titleName } from "../../kit/phrases.js";
import { drawLineUp, drawRound, drawStandings } from "../../table/standings.js";

/** @typedef {Py.Sheet & {frame: Py.Frame, isLive: boolean}} Sheet */

/** What the sheet lies over. */
const COVERED = ["table", "player", "hand", "actions"];

/** @param {Sheet | null} sheet */
export function showResults(sheet) {
  const results = sheet?.frame.results;
  byId("results").hidden = !results;
  for (const id of COVERED) byId(id).inert = Boolean(results);
  redraw(
    byId("results"),
    [results, { ...sheet, frame: null }],
    () => results && draw(sheet, results),
  );
}

/** @type {(sheet: Sheet, results: Py.Results) => Content} */
function draw(sheet, results) {
  const { frame, isLive, heading, headline, notes, parts, asides, exits } = sheet;
  const isFinal = results.round_scores.length === frame.table.rounds;
  const place = results.standings.indexOf(frame.table.viewer);
  const title = frame.table.rules.titles[place];
  const [won, placed] = isFinal ? ["champion", "placed"] : ["you_won", "you_are"];
  const told = [...(frame.story?.notes ?? []).map((each) => [each]), ...notes];
  const lines = told.map((phrases) => el("p", sentences("gap", phrases, frame.table)));
  const idle = { disabled: !isLive };
  const ways = exits.map((exit) =>
    drawExit(exit, exit === exits.at(-1) ? ".button.primary" : ".button", idle),
  );
  const more = isFinal && button("#more.button", () => showMore(sheet), idle, t("results.more"));
  const back = asides.map((aside) => drawExit(aside, ".button", idle));
  return [
    el(
      "h2#results-title",
      { "data-title": title },
      el("small", sentences("dot", heading)),
      headline
        ? sentence(headline)
        : t(`results.${place ? placed : won}`, { title: titleName(title), n: place + 1 }),
    ),
    isFinal ? drawLineUp(frame) : drawRound(frame),
    el("div.verdict", lines),
    parts.map((part) => sheetParts[part.kind](part)),
    el("div.exits.buttons", more && el("div.asides", more, back), el("div.onward", ways)),
  ];
}

/** @type {(exit: Py.Exit, style: string, state?: Attributes) => HTMLElement} */
export function drawExit({ id, action, label, argument }, style, state) {
  const take = () => {
    closeDialogs();
    return actions[action](argument ?? undefined);
  };
  return button(`#${id}${style}`, take, state, sentence(label));
}

/** @param {Sheet} sheet What a match's last sheet keeps a tap away. */
function showMore({ frame, details, offers }) {
  const notes = details.map((each) => note(sentence(each)));
  const numbers = notes.length > 0 && folded(t("dialog.numbers"), notes);
  const ways = offers.map((offer) => drawExit(offer, ".button"));
  new Dialog("more", t("results.more_title"), [drawStandings(frame, true), numbers], ways);
}

// The sheet that ends a round or the match.

import { closeDialogs, Dialog } from "../../kit/dialog.js";
import { button, byId, el, redraw } from "../../kit/dom.js";
import { actions } from "../../kit/features.js";
import { t } from "../../kit/i18n.js";
import { note } from "../../kit/parts.js";
import { levelName, sentence, sentences, titleName } from "../../kit/phrases.js";
import { rankMeter } from "../../kit/rank.js";
import { drawLineUp, drawRound, drawStandings } from "../../table/standings.js";
import { drawOutcome, headline } from "../journey/index.js";

/** @typedef {Py.Sheet & {frame: Py.Frame, level: string | null, isLive: boolean}} Sheet */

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
  const { frame, level, isLive, heading, notes, rank, outcome, exits } = sheet;
  const isFinal = results.round_scores.length === frame.table.rounds;
  const place = results.standings.indexOf(frame.table.viewer);
  const title = frame.table.rules.titles[place];
  const [won, placed] = isFinal ? ["champion", "placed"] : ["you_won", "you_are"];
  const told = [...(frame.story?.notes ?? []).map((each) => [each]), ...notes];
  const lines = told.map((phrases) => el("p", sentences("gap", phrases, frame.table)));
  const idle = { disabled: !isLive };
  const ways = exits.map((exit) => drawExit(exit, exit === exits.at(-1) ? ".primary" : "", idle));
  const more = isFinal && button("#more.button", () => showMore(sheet), idle, t("results.more"));
  return [
    el(
      "h2#results-title",
      { "data-title": title },
      el("small", sentences("dot", heading)),
      outcome
        ? headline(outcome)
        : t(`results.${place ? placed : won}`, { title: titleName(title), n: place + 1 }),
    ),
    isFinal ? drawLineUp(frame) : drawRound(frame),
    el("div.verdict", lines),
    rank && level && rankAfter(rank, level),
    outcome && drawOutcome(outcome),
    el("div.exits.buttons", more, ways),
  ];
}

/** @type {(exit: Py.Exit, style: string, state?: Attributes) => HTMLElement} */
function drawExit({ id, label, argument }, style, state) {
  const take = () => {
    closeDialogs();
    return actions[id](argument ?? undefined);
  };
  return button(`#${id}.button${style}`, take, state, sentence(label));
}

/** @param {Sheet} sheet What a match's last sheet keeps a tap away. */
function showMore({ frame, rank, offers }) {
  const expected = rank?.held_by ? null : rank?.expected?.toFixed(1);
  const mark = expected && note(t("rank.expected", { n: expected }));
  const ways = offers.map((offer) => drawExit(offer, ""));
  new Dialog("more", t("results.more_title"), [drawStandings(frame, true), mark], ways);
}

/** @type {(outcome: Py.RankChange, level: string) => HTMLElement} */
function rankAfter(outcome, level) {
  const { rank, change, steps, expected, held_by } = outcome;
  const moved = steps && t(`rank.${steps > 0 ? "up" : "down"}.${rank < 0 ? "kyu" : "dan"}`);
  const sign = change < 0 ? "−" : change > 0 ? "+" : "±";
  const amount = expected !== null && t("rank.change", { n: sign + Math.abs(change) });
  const reason = held_by ? t(`rank.held_by.${held_by}`, { level: levelName(level) }) : "";
  const meter = rankMeter(outcome, [moved, amount].filter(Boolean).join(" "), reason);
  meter.classList.toggle("promoted", steps > 0);
  return meter;
}

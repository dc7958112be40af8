// The line above the table, which tells the latest news.

import { cardNames } from "../kit/card.js";
import { byId, el, redraw, spoken } from "../kit/dom.js";
import { sentences } from "../kit/phrases.js";
import { announcement } from "./news.js";

const line = byId("announcer");
/** @type {Py.Frame | null} Kept, so that a change of language can tell it again. */
let told = null;

/** @param {Py.Frame | null} frame */
export function announce(frame) {
  const isPass = !frame?.news && frame?.events[0]?.kind === "pass";
  // Passes go by too quickly to read, and the seats show them. So the meld's line stays.
  if (frame && isPass) line.append(spoken(` ${announcement(frame)}`));
  else if (!frame || frame.news || frame.events.length) told = frame;
}

export function showAnnouncement() {
  redraw(line, told && [told.moment, told.news, told.events], () => told && words(told));
}

/** @param {Py.Frame} frame */
function words({ news, events, alerts, table }) {
  if (news) return el("span", sentences("gap", news, table));
  const meld = events.find(({ kind }) => kind === "play")?.move;
  const isLoud = events.some(
    ({ kind, causes }) => kind === "out" || (kind !== "play" && causes[0]),
  );
  const alert = alerts.length > 0 && [" ", el("b", sentences("gap", alerts, table))];
  return [
    el(isLoud ? "span.loud" : "span", announcement({ events, table }), alert),
    meld && meld.cards.length > 1 && spoken(` ${cardNames(meld.faces)}`),
  ];
}

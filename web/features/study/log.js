// The round so far: a chart of the cards played, and every play in order.

import { cardChips, RANKS, SUITS, suitMark } from "../../kit/card.js";
import { Dialog } from "../../kit/dialog.js";
import { el, spoken, unspoken } from "../../kit/dom.js";
import { joined, t } from "../../kit/i18n.js";
import { note } from "../../kit/parts.js";
import { ask } from "../../shell/session.js";
import { frame } from "../../table/flow.js";
import { eventText, joinEvents } from "../../table/news.js";

const SIGNS = { played: "×", held: "●", unseen: "" };

export async function openLog() {
  if (!frame) return;
  const { events, played, table } = await ask("log", { moves: frame.moves });
  const { jokers } = table.rules.values;
  const n = jokers - played.filter((card) => card === "JK").length;
  const ofJokers = jokers && t(n ? "log.jokers" : "log.no_jokers", { n });
  const items = joinEvents(events).map((event) => {
    const faces = event.kind === "play" && event.move?.faces;
    return el(
      "li",
      { "data-kind": event.kind },
      eventText(event, table),
      faces && cardChips(faces),
    );
  });
  new Dialog("log", t("menu.log.name"), [
    el("h3", t("log.chart")),
    playedChart(played, table.hand),
    note(joined("gap", [t("log.legend"), ofJokers])),
    el("h3", t("log.plays")),
    items.length ? el("ol.plays", { reversed: true }, items.reverse()) : note(t("log.empty")),
  ]);
}

/** @type {(played: string[], hand: string[]) => HTMLElement} */
function playedChart(played, hand) {
  /** @param {string} card */
  const cell = (card) => {
    const state = played.includes(card) ? "played" : hand.includes(card) ? "held" : "unseen";
    return el(
      `td.${state}`,
      { "data-cell": card },
      unspoken(SIGNS[state]),
      spoken(t(`log.${state}`)),
    );
  };
  const rows = SUITS.map((suit) => {
    const heading = el("th", { scope: "row" }, suitMark(suit), spoken(t(`suit.${suit}`)));
    return el(
      "tr",
      heading,
      RANKS.map((rank) => cell(suit + rank)),
    );
  });
  const ranks = RANKS.map((rank) => el("th", { scope: "col" }, rank));
  return el("table.played-chart", el("thead", el("tr", el("td"), ranks)), el("tbody", rows));
}

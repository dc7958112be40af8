// The round so far: a chart of the cards played, and every play in order.

/** @import { GameEvent } from "../engine/protocol.js" */
/** @import { App } from "../main.js" */

import { cardChips, RANKS, SUITS, suitMark } from "../ui/card.js";
import { Dialog } from "../ui/dialog.js";
import { el, spoken } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { eventText, joinEvents } from "../ui/phrases.js";

/** @param {App} app */
export async function openLog({ ask, flow }) {
  const { frame } = flow;
  if (!frame) return;
  const { events, played, hand } = await ask("log", { moves: frame.moves });
  const dialog = new Dialog("log", t("menu.log.name"));
  const jokers = {
    played: played.filter((card) => card === "JK").length,
    all: frame.table.rules.values.jokers,
  };
  dialog.body.append(
    el("h3", {}, t("log.chart")),
    playedChart(played, hand),
    el("p", { class: "note" }, t("log.legend"), t("list.gap"), t("log.jokers", jokers)),
    el("h3", {}, t("log.plays")),
    events.length ? playList(events) : el("p", { class: "note" }, t("log.empty")),
  );
  dialog.show();
}

/**
 * @param {string[]} played
 * @param {string[]} hand
 */
function playedChart(played, hand) {
  /** @param {string} card */
  const cell = (card) => {
    const state = played.includes(card) ? "played" : hand.includes(card) ? "held" : "unseen";
    const sign = el(
      "span",
      { "aria-hidden": "true" },
      { played: "×", held: "●", unseen: "" }[state],
    );
    return el("td", { class: state, "data-cell": card }, sign, spoken(t(`log.${state}`)));
  };
  const rows = SUITS.map((suit) => {
    const heading = el("th", { scope: "row" }, suitMark(suit), spoken(t(`suit.${suit}`)));
    return el("tr", {}, heading, ...RANKS.map((rank) => cell(suit + rank)));
  });
  const ranks = RANKS.map((rank) => el("th", { scope: "col" }, rank));
  const head = el("thead", {}, el("tr", {}, el("td"), ...ranks));
  return el("table", { class: "played-chart" }, head, el("tbody", {}, ...rows));
}

/** @param {GameEvent[]} events */
function playList(events) {
  const items = joinEvents(events).map((event) => {
    const faces = event.kind === "play" && event.move?.faces;
    return el("li", { "data-kind": event.kind }, eventText(event), faces && cardChips(faces));
  });
  return el("ol", { class: "plays", reversed: true }, ...items.reverse());
}

// The first screen: hands each frame to the views that draw it.

/** @import { Mode } from "./turn/turn.js" */

import { cardChips } from "../kit/card.js";
import { button, buttonById, byId, el, redraw, setText } from "../kit/dom.js";
import { actions, activities } from "../kit/features.js";
import { t } from "../kit/i18n.js";
import { ruleName, rulesText } from "../kit/phrases.js";
import { keptTable } from "../shell/session.js";
import { onSettings, settings } from "../shell/settings.js";
import { announce, showAnnouncement } from "./announcer.js";
import { FeltView } from "./felt.js";
import { onFrame } from "./flow.js";
import { keepFocus, wireFocus } from "./focus.js";
import { endPause, isWatching, watch } from "./pacing.js";
import { wirePreferences } from "./preferences.js";
import { celebrate } from "./scenes/moments.js";
import { wireMusic } from "./scenes/music.js";
import { hush } from "./scenes/reactions.js";
import { playSounds, wireSound } from "./scenes/sound.js";
import { SeatView } from "./seat.js";
import { byStrength } from "./turn/arrangement.js";
import { hand, showTurn } from "./turn/turn.js";

const felt = new FeltView(byId("table"), new SeatView(true, byId("me")), byId("notices"));
const rulesInForce = button("#rules-in-force", () => actions.in_force(shown?.table.rules), {
  "aria-haspopup": "dialog",
  hidden: true,
});

/** @type {Py.Frame | null} */
let shown = null;
/** @type {Mode} */
let mode = "frozen";
/** Whether the table shows a move that Python has yet to hear of. */
let isAhead = false;

export function wireScreen() {
  byId("table").append(rulesInForce);
  for (const id of ["menu", "level", "rules", "log"]) byId(id).onclick = () => actions[id]();
  // The sentence is a live region, so the keyboard has a button beside it.
  byId("announcer").onclick = () => byId("log").offsetParent && byId("log").click();
  byId("pace").onclick = () => setWatching(!isWatching);
  byId("table").addEventListener("click", (event) => {
    // By its path, since a button may have been redrawn by its own click.
    if (event.composedPath().some((node) => node instanceof HTMLButtonElement)) return;
    endPause();
  });
  wireFocus();
  wirePreferences();
  wireSound();
  wireMusic();
  onSettings(refresh);
  onFrame((frame, arrival) => {
    if (frame) return arrival === "saved" ? preview(frame) : show(frame, arrival);
    mode = "frozen";
    refresh();
  });
}

/** @param {boolean} isOn */
function setWatching(isOn) {
  watch(isOn);
  if (!isOn) endPause();
  refresh();
}

/** Show a stored table. A damaged one is simply not shown. */
function preview(/** @type {Py.Frame} */ frame) {
  try {
    isAhead = mode === "saved" && frame.moves > (shown?.moves ?? 0);
    mode = "saved";
    announce(null);
    draw(frame, frame.events, isAhead);
  } catch {
    shown = null;
  }
}

/** @type {(frame: Py.Frame, arrival: Arrival) => void} */
function show(frame, arrival) {
  const wasAhead = isAhead;
  [mode, isAhead] = ["live", false];
  const isTakenBack = wasAhead && arrival === "still";
  announce(isTakenBack ? { ...frame, news: [{ code: "turn.taken_back", params: {} }] } : frame);
  if (arrival === "dealt") hand.show([]);
  const isOther = frame.activity.id !== shown?.activity.id && frame.moment !== shown?.moment;
  // After an early move the match is the same, though an opening has another id.
  if (arrival === "dealt" || (isOther && !(wasAhead && arrival === "played"))) {
    hand.selected = [];
    hush();
  }
  const hasTurnCome = frame.phase === "your-turn" && shown?.phase === "waiting";

  const moved = arrival === "played" && !wasAhead ? frame.events : [];
  draw(frame, moved, arrival !== "still" || wasAhead);
  document.body.dataset.state = frame.phase;
  if (arrival === "dealt") felt.deal();
  celebrate(frame, arrival);
  if (arrival !== "still" && settings.sound) playSounds(frame, arrival);
  keepFocus(hasTurnCome);
}

function refresh() {
  if (shown) return draw(shown, []);
  felt.showEmpty();
  // With no stored frame to name a room, the plain one is shown while Python starts.
  if (!keptTable()) byId("table").dataset.room = settings.room;
  setText(byId("level-name"), t("level.unknown"));
  setText(byId("play"), t("turn.play"));
  setText(byId("pass"), t("move.pass"));
}

/** @type {(frame: Py.Frame, moved: Py.GameEvent[], isMoving?: boolean) => void} */
function draw(frame, moved, isMoving = false) {
  const { table, activity } = frame;
  const play = moved.find((event) => event.kind === "play");
  const [played, isLive, before] = [play?.move, mode === "live", shown?.activity.kind];
  shown = frame;

  byId("game").classList.toggle("revolution", table.revolution);
  for (const id of ["level", "rules", "log"]) buttonById(id).disabled = !isLive;
  felt.show(table, moved, played && play?.seat === table.viewer ? hand.placesOf(played.cards) : []);
  const cards = settings.sort_by_strength ? byStrength(table.hand, table.order) : table.hand;
  hand.show(cards, isMoving ? felt.centre : undefined);
  showTurn(frame, mode);
  rulesInForce.hidden = false;
  redraw(rulesInForce, table.rules, () => rulesSummary(table.rules));
  redraw(byId("exchange"), table.exchange, () => exchangeSummary(table));
  byId("pace").hidden = !(isLive && frame.may_hurry);
  setText(byId("pace"), t(isWatching ? "turn.hurry" : "turn.watch"));

  showAnnouncement();
  if (before && before !== activity.kind) activities[before].hide();
  byId("game").dataset.activity = activity.kind;
  activities[activity.kind].show(activity, frame, isLive);
  byId("game").classList.add("has-table");
}

/** @param {Py.Rules} rules */
function rulesSummary(rules) {
  const name = t(rules.preset ? `preset.${rules.preset}.name` : "rules.own");
  return el("span", el("b", name), " ", el("span.in-force", rulesText(rules)));
}

/** @param {Py.Table} table */
function exchangeSummary({ exchange }) {
  if (exchange?.kind === "upheaval") {
    return [el("span", ruleName(exchange.kind)), el("span", t("table.swapped"))];
  }
  const side = (/** @type {"gave" | "got"} */ way) =>
    exchange && el(`span.${way}`, t(`table.${way}`), cardChips(exchange[way]));
  return [side("gave"), side("got")];
}

// The first screen: hands each frame to the views that draw it, and keeps the focus in play.

/** @import { Arrival } from "../app/flow.js" */
/** @import { Settings } from "../app/settings.js" */
/** @import { Frame, GameEvent, Rules, Table } from "../engine/protocol.js" */
/** @import { ResultActions } from "./results.js" */
/** @import { Mode, Turn } from "./turn.js" */

import { PERSON } from "../engine/person.js";
import { byStrength } from "./arrangement.js";
import { cardChips, cardNames } from "./card.js";
import { button, buttonById, byId, el, redraw, spoken } from "./dom.js";
import { tellOfFrame } from "./frames.js";
import { hold, setEnabled } from "./hold.js";
import { t } from "./i18n.js";
import { celebrate } from "./moments.js";
import { showOccasion } from "./occasion.js";
import { announcement, levelName, openingText, ruleName, rulesText } from "./phrases.js";
import { showPreferences, wirePreferences } from "./preferences.js";
import { showResults } from "./results.js";
import { SeatView } from "./seat.js";
import { playSounds } from "./sound.js";
import { TableView } from "./table.js";

/**
 * @typedef {ResultActions & {openMenu: () => void, openLevels: () => void, openRules: () => void,
 *   openRulesInForce: (rules: Rules) => void, fastForward: () => void}} Actions
 */

export class Screen {
  #settings;
  #turn;
  #actions;
  #table = new TableView(byId("table"), new SeatView(PERSON, byId("me")));
  #rulesInForce = button({ id: "rules-in-force", class: null, "aria-haspopup": "dialog" });
  /** @type {Frame | null} */
  #frame = null;
  /** @type {Mode} */
  #mode = "frozen";
  /** Whether the table shows a move that Python has yet to hear of. */
  #isAhead = false;
  /** @type {() => string} A function, so that a change of language can say it again. */
  #news = () => "";
  /** Whether the focus was last among the cards and their buttons, which come and go. */
  #isFocusInPlay = false;

  /**
   * @param {Settings} settings
   * @param {Turn} turn
   * @param {Actions} actions
   */
  constructor(settings, turn, actions) {
    this.#settings = settings;
    this.#turn = turn;
    this.#actions = actions;
    byId("table").append(this.#rulesInForce);
    this.#rulesInForce.addEventListener("click", () => {
      if (this.#frame) actions.openRulesInForce(this.#frame.table.rules);
    });
    byId("menu").addEventListener("click", actions.openMenu);
    byId("level").addEventListener("click", actions.openLevels);
    byId("rules").addEventListener("click", actions.openRules);
    byId("skip").addEventListener("click", actions.fastForward);
    wirePreferences(settings);
    addEventListener("released", () => this.#keepFocus());
    document.addEventListener("focusin", ({ target }) => {
      if (!(target instanceof Element) || target.closest("dialog")) return;
      this.#isFocusInPlay = Boolean(target.closest("#game") && !target.closest("#masthead"));
    });
  }

  get hasTable() {
    return this.#frame !== null;
  }

  get #isLive() {
    return this.#mode === "live";
  }

  /**
   * Show a stored table. A damaged one is simply not shown.
   * @param {Frame} frame
   */
  #preview(frame) {
    try {
      this.#isAhead = this.#mode === "saved" && frame.moves > (this.#frame?.moves ?? 0);
      this.#mode = "saved";
      this.#news = () => "";
      this.#draw(frame, frame.events, this.#isAhead);
    } catch {
      this.#frame = null;
    }
  }

  /** Leave the table as it is, but take no more moves. */
  freeze() {
    this.#mode = "frozen";
    this.refresh();
  }

  /**
   * @param {Frame} frame
   * @param {Arrival} arrival
   */
  show(frame, arrival) {
    if (arrival === "saved") return this.#preview(frame);
    const isOther = frame.match.id !== this.#frame?.match.id;
    const isResumed = (!this.#isLive || isOther) && arrival === "still";
    const wasAhead = this.#isAhead;
    const { events } = frame;
    this.#mode = "live";
    this.#isAhead = false;
    if (wasAhead && isResumed) this.#news = () => t("turn.taken_back");
    else if (frame.phase === "match-over") this.#news = () => t("announce.match_over");
    else if (arrival === "dealt" || isResumed) this.#news = () => opening(frame, arrival);
    else if (events.length) this.#news = () => announcement(events);
    if (arrival === "dealt") this.#turn.hand.show([]);

    this.#draw(
      frame,
      arrival === "played" && !wasAhead ? events : [],
      arrival !== "still" || wasAhead,
    );
    document.body.dataset.state = frame.phase;
    if (arrival === "dealt") this.#table.deal();
    if (arrival !== "still") celebrate(frame);
    if (arrival !== "still" && this.#settings.values.sound) playSounds(frame, arrival);
    this.#keepFocus();
    tellOfFrame(frame, arrival);
  }

  /** Draw again, after a change of settings. */
  refresh() {
    showPreferences(this.#settings.values);
    if (this.#frame) this.#draw(this.#frame, []);
    else this.#drawEmpty();
  }

  #drawEmpty() {
    this.#table.showEmpty();
    this.#rulesInForce.hidden = true;
    byId("level-name").textContent = t("level.unknown");
    byId("play").textContent = t("turn.play");
    byId("pass").textContent = t("move.pass");
  }

  /**
   * @param {Frame} frame
   * @param {GameEvent[]} moved
   * @param {boolean} [isMoving]
   */
  #draw(frame, moved, isMoving = false) {
    const { table, results } = frame;
    const { hand } = this.#turn;
    const played = moved.find((event) => event.kind === "play")?.move;
    const mine = moved.some((event) => event.kind === "play" && event.seat === PERSON);
    this.#frame = frame;

    byId("game").classList.toggle("revolution", table.revolution);
    byId("level-name").textContent = levelName(frame.match.level);
    for (const id of ["level", "rules"]) setEnabled(buttonById(id), this.#isLive);
    this.#table.show(table, moved, mine && played ? hand.placesOf(played.cards) : []);
    const isSorted = this.#settings.values.sort_by_strength;
    hand.show(
      isSorted ? byStrength(table.hand, table.order) : table.hand,
      isMoving ? this.#table.centre : undefined,
    );
    this.#turn.show(frame, this.#mode);
    this.#rulesInForce.hidden = false;
    redraw(this.#rulesInForce, table.rules, () => rulesSummary(table.rules));
    redraw(byId("exchange"), table.exchange, () => exchangeSummary(table));
    const isWatching = this.#isLive && table.seats[PERSON].place !== null && !results;
    if (isWatching && byId("skip").hidden) hold(byId("skip"));
    byId("skip").hidden = !isWatching;

    const news = this.#news();
    const cards = played && played.cards.length > 1 && spoken(` ${cardNames(played.faces)}`);
    redraw(byId("announcer"), news, () => [el("span", {}, news), cards]);
    showOccasion(frame);
    showResults(frame, this.#isLive, this.#actions);
  }

  /** When the focused control goes away, move on to the one that is needed next. */
  #keepFocus() {
    const focused = document.activeElement;
    const isUsable = focused?.matches(":enabled") && focused.getClientRects().length;
    const isCovered = focused?.closest("[inert]");
    if (!this.#isFocusInPlay || (isUsable && !isCovered) || focused?.closest("dialog")) return;
    const next = document.querySelector(
      "#results:not([hidden]) .primary:enabled, #skip:not([hidden]), #ranks [aria-pressed=true]",
    );
    /** @type {HTMLElement | undefined} */ (next ?? this.#turn.hand.tabStop)?.focus({
      preventScroll: true,
    });
  }
}

/**
 * @param {Frame} frame
 * @param {Arrival} arrival
 */
function opening(frame, arrival) {
  if (frame.practice && frame.practice.kind !== "lesson") return "";
  return arrival === "dealt" ? openingText(frame) : t("announce.resumed");
}

/** @param {Rules} rules */
function rulesSummary(rules) {
  const count = t("rules.count", { n: rules.in_force.length });
  const name = rules.preset ? t(`preset.${rules.preset}.name`) : count;
  return [
    el("span", {}, el("b", {}, name), " ", el("span", { class: "in-force" }, rulesText(rules))),
  ];
}

/** @param {Table} table */
function exchangeSummary({ exchange }) {
  if (!exchange) return [];
  if (exchange.kind === "upheaval") {
    return [el("span", {}, ruleName(exchange.kind)), el("span", {}, t("table.swapped"))];
  }
  return [
    el("span", { class: "gave" }, t("table.gave"), cardChips(exchange.gave)),
    el("span", { class: "got" }, t("table.got"), cardChips(exchange.got)),
  ];
}

// The person's turn: the selection, what it would do, and the buttons that send it.

/** @import { Firsts } from "../app/firsts.js" */
/** @import { Settings } from "../app/settings.js" */
/** @import { Flow } from "../app/flow.js" */
/** @import { Storage } from "../app/storage.js" */
/** @import { Choice, Frame, LegalMove, Move, Options } from "../engine/protocol.js" */
/** @import { Ask } from "../engine/protocol.js" */
/** @import { Grip } from "./hand.js" */
/** @import { Advice } from "./hint.js" */
/** @import { Meaning } from "./selection.js" */

import { cardNames, cardRow } from "./card.js";
import { choose, confirm } from "./dialog.js";
import { buttonById, byId, el, setText } from "./dom.js";
import { HandView } from "./hand.js";
import { adviceText, showHint } from "./hint.js";
import { mayHint } from "./hint-cost.js";
import { hold, isHeld } from "./hold.js";
import { t } from "./i18n.js";
import { PassOffer } from "./pass-offer.js";
import { moveName, refusalText, termName } from "./phrases.js";
import { choiceText, say } from "./prompt.js";
import { showRanks } from "./ranks.js";
import { hasJoker, meaningOf, runMates } from "./selection.js";

/**
 * A "saved" table is shown before Python is ready. It takes one move, but answers no question.
 * @typedef {"live" | "saved" | "frozen"} Mode
 */

export class Turn {
  hand = new HandView(byId("hand"), {
    onChange: () => this.#selectionChanged(),
    onGrab: () => this.#grab(),
  });
  #app;
  #play = buttonById("play");
  #pass = buttonById("pass");
  #hint = buttonById("hint");
  #offer;
  #isLive = false;
  /** @type {Frame | null} */
  #frame = null;
  /** @type {Options | null} */
  #options = null;
  /** @type {string | null} The rank picked for 12ボンバー. */
  #rank = null;
  /** @type {Advice | null} */
  #advice = null;
  /** @type {Move[]} What is left of the hinted option, since ranks are named one at a time. */
  #plan = [];
  /** Whether the selection is still what it was when the turn came. */
  #isUntouched = true;
  /** Counts redraws, so that a late answer from Python is not shown for a newer selection. */
  #revision = 0;

  /** @param {{ask: Ask, flow: Flow, storage: Storage, settings: Settings, firsts: Firsts}} app */
  constructor(app) {
    this.#app = app;
    this.#play.addEventListener("click", () => this.#submit());
    this.#pass.addEventListener("click", () => this.#send(["pass"]));
    this.#hint.addEventListener("click", () => this.#askForHint());
    this.#offer = new PassOffer(app, () => this.#send(["pass"]));
    byId("table").addEventListener("click", (event) => {
      // By its path, since a button may have been redrawn by its own click.
      const isOnButton = event.composedPath().some((node) => node instanceof HTMLButtonElement);
      if (!isOnButton) app.flow.endPause();
    });
  }

  /**
   * @param {Frame} frame
   * @param {Mode} mode
   */
  show(frame, mode) {
    const options = mode === "frozen" ? null : frame.options;
    // When Python confirms a saved turn, the person is already in the middle of it.
    const isConfirmed = !this.#isLive && JSON.stringify(options) === JSON.stringify(this.#options);
    const isNewTurn = options !== this.#options && !isConfirmed;
    this.#frame = frame;
    this.#options = options;
    this.#isLive = mode === "live";
    if (isNewTurn) [this.#advice, this.#isUntouched, this.hand.isSuggested] = [null, true, false];
    if (isNewTurn && options?.choice) {
      this.#preselect(options.choice);
      hold(byId("actions")); // One choice may follow another under the same label.
    }

    const legal = frame.options?.choice?.kind === "name" ? undefined : frame.options?.moves;
    const playable = legal ? new Set(legal.flatMap((move) => move.cards)) : null;
    const notes = { dimmed: t("turn.dimmed"), received: t("turn.received") };
    this.hand.mark(playable, frame.table.received, notes);
    const isStuck = this.#isLive && !frame.practice && options?.moves.length === 0;
    this.#offer.show(isStuck ? this.#moment : null);
    this.#draw();
  }

  /** Names the turn, so that what was begun in one is never finished in another. */
  get #moment() {
    const frame = this.#frame;
    return `${frame?.practice?.kind ?? frame?.match.id}:${frame?.table.round}:${frame?.moves}`;
  }

  /** @param {Choice} choice */
  #preselect(choice) {
    if (choice.kind === "name" && this.#plan[0]?.kind === "name") {
      return this.#select(this.#plan.slice(0, 1));
    }
    const stored = /** @type {any} */ (this.#app.storage.readScratch("selection"));
    if (stored?.moment !== this.#moment || !Array.isArray(stored.cards)) {
      return this.#select(choice.suggested);
    }
    this.hand.selected = stored.cards;
    this.#rank = stored.rank;
  }

  /** @param {Move[]} moves */
  #select(moves) {
    this.hand.selected = moves.flatMap((move) => move.cards);
    this.#rank = moves[0]?.kind === "name" ? moves[0].rank : null;
    this.hand.isSuggested = Boolean(this.#options?.choice);
  }

  /**
   * A flick plays only if 出す could have been tapped in the turn in which the finger came down.
   * @returns {Grip}
   */
  #grab() {
    const [moment, advice] = [this.#moment, this.#advice];
    const wasOpen = this.#options && !isHeld(this.#play);
    const obstacle = () => {
      if (!this.#options) return "waiting";
      const isHintNew = this.#advice !== null && this.#advice !== advice;
      if (!wasOpen || moment !== this.#moment || isHintNew) return "early";
      const { readings, added } = this.#meaning();
      if (!readings.length || this.#options.choice?.kind === "name") return "illegal";
      return hasJoker(added) ? "joker" : null;
    };
    return {
      mayPlay: () => !obstacle(),
      flick: (dropBack) => {
        const [code, cards, choice] = [obstacle(), this.hand.selected, this.#options?.choice];
        if (!code) return this.#submit(dropBack);
        dropBack();
        this.#revision++;
        if (code !== "illegal") say(t(`turn.flick.${code}`), "refusal");
        else if (choice) say(choiceText(choice), "refusal");
        else this.#explain(cards);
      },
    };
  }

  #selectionChanged() {
    this.#advice = null;
    this.#plan = [];
    this.#isUntouched = false;
    this.#draw();
    if (!this.#options?.choice || this.#frame?.practice) return;
    const selection = { moment: this.#moment, cards: this.hand.selected, rank: this.#rank };
    this.#app.storage.write({ selection: JSON.stringify(selection) });
  }

  /**
   * The legal moves that the selection stands for: the readings of a meld, or a choice's parts.
   * @returns {Meaning}
   */
  #meaning() {
    const { moves = [], choice } = this.#options ?? {};
    const cards = this.hand.selected;
    const just = (/** @type {LegalMove[]} */ readings) => ({ readings, added: [] });
    if (choice?.kind === "name") return just(moves.filter((move) => move.rank === this.#rank));
    if (choice) {
      if (cards.length < choice.least || cards.length > choice.most) return just([]);
      return just(cards.flatMap((card) => moves.find((move) => move.cards[0] === card) ?? []));
    }
    const advised = this.#advice?.moves[0]?.text;
    return advised ? just(moves.filter((move) => move.text === advised)) : meaningOf(moves, cards);
  }

  #draw() {
    this.#revision++;
    const options = this.#options;
    const choice = options?.choice;
    const { readings: meant, added } = this.#meaning();
    const isExploring = options && !this.#advice && !added.length;
    this.hand.accompany(added, isExploring ? runMates(options.moves, this.hand.selected) : []);
    const mayDecline = choice && options.can_pass;
    const playLabel = hasJoker(added) ? "turn.play_with_joker" : "turn.play";
    this.#play.disabled = !meant.length;
    setText(this.#play, t(choice ? `choice.${choice.kind}.do` : playLabel));
    // Tab skips a disabled 出す. It then stops at the reason, so that Enter does not pass.
    if (options && !meant.length && this.hand.selected.length) byId("prompt").tabIndex = 0;
    else byId("prompt").removeAttribute("tabindex");
    this.#pass.disabled = !options?.can_pass;
    this.#pass.toggleAttribute("data-harmless", options?.moves.length === 0);
    setText(this.#pass, t(mayDecline ? `choice.${choice.kind}.decline` : "move.pass"));
    const isPassDue = options?.moves.length === 0 || this.#advice?.moves.length === 0;
    this.#pass.classList.toggle("primary", isPassDue);
    this.#hint.hidden = !this.#isLive || !options?.moves.length;
    showRanks(choice?.kind === "name" && options ? options.moves : [], this.#rank, (rank) => {
      this.#rank = rank;
      this.#selectionChanged();
    });
    showHint(this.#advice, Boolean(choice), (picked) => this.#pickCandidate(picked));
    if (options) this.#prompt(options, meant);
    else say(this.#app.flow.hasEarlyMove ? t("turn.sent_early") : "");
  }

  /**
   * @param {Options} options
   * @param {LegalMove[]} meant
   */
  #prompt({ moves, choice, task }, meant) {
    const [move] = meant;
    const picked = this.hand.selected.length;
    const practice = this.#frame?.practice;
    const lesson = practice?.kind === "lesson" && practice;
    if (this.#advice) say(adviceText(this.#advice, Boolean(choice)), "advice");
    else if (choice?.kind !== "name" && choice && picked > choice.most) {
      say(t("choice.too_many", { n: choice.most }), "refusal");
    } else if (choice) say(choiceText(choice));
    else if (!moves.length && (!picked || this.#isUntouched)) say(t("turn.stuck"));
    else if (!picked && lesson)
      say(t(lesson.cards.length ? "lesson.play_these" : "lesson.pass_now"));
    else if (!picked) say(t(`turn.${task.code}`, { cards: cardNames(task.cards) }));
    else if (!move) this.#explain(this.hand.selected);
    else if (move.foul) this.#describe(t("turn.foul", { move: moveName(move) }), "warning");
    else if (meant.length > 1) this.#describe(t("turn.readings", { n: meant.length }), "meld");
    else this.#describe(moveName(move), "meld", move.effects.map(termName));
  }

  /**
   * Say what the selection is. One made in advance must not hide that the turn has come.
   * @param {string} text
   * @param {string} tone
   * @param {string[]} [tags]
   */
  #describe(text, tone, tags) {
    say(this.#isUntouched ? t("turn.picked_early", { text }) : text, tone, tags);
  }

  /** @param {string[]} cards */
  async #explain(cards) {
    if (!this.#isLive) return this.#describe(t("turn.not_playable"), "refusal");
    const revision = this.#revision;
    const { objection } = await this.#app.ask("explain", { cards });
    if (objection && revision === this.#revision) this.#describe(refusalText(objection), "refusal");
  }

  async #askForHint() {
    if (this.#frame && !(await mayHint(this.#frame, this.#app.firsts))) return;
    const [options, picked] = [this.#options, this.hand.selected.join()];
    const advice = await this.#app.ask("hint");
    if (options !== this.#options || picked !== this.hand.selected.join()) return;
    // A finger may be on its way to 出す, for the cards that the hint replaces.
    if (this.#meaning().readings.length) hold(this.#play);
    this.#select(advice.moves);
    this.#advice = { ...advice, picked: 0 };
    this.#plan = advice.candidates[0]?.moves ?? [];
    this.#draw();
  }

  /** @param {number} picked */
  #pickCandidate(picked) {
    const candidate = this.#advice?.candidates[picked];
    if (!this.#advice || !candidate) return;
    this.#select(candidate.picks);
    this.#advice = { ...this.#advice, moves: candidate.picks, picked };
    this.#plan = candidate.moves;
    this.#draw();
  }

  /** @param {() => void} [onWithdrawn] The person was asked something, and thought better of it. */
  async #submit(onWithdrawn) {
    const moment = this.#moment;
    const meant = this.#meaning().readings;
    if (this.#options?.choice) return this.#send(meant.map((move) => move.text));
    const move = meant.length > 1 ? await askForReading(meant) : meant[0];
    if (!move || (move.foul && !(await confirm("foul")))) return onWithdrawn?.();
    if (moment !== this.#moment) return;
    this.hand.selected = move.cards;
    await this.#send([move.text]);
  }

  /** @param {string[]} moves */
  #send(moves) {
    this.#plan = this.#plan.slice(moves.length);
    if (moves[0] === "pass") this.hand.selected = [];
    return this.#app.flow.play(moves);
  }
}

/** @param {LegalMove[]} readings The strongest first. */
function askForReading(readings) {
  return choose("readings", t("turn.which_reading"), readings, (move) => [
    cardRow(move.faces, "small"),
    el(
      "span",
      {},
      el("b", {}, moveName(move)),
      el("small", {}, move.effects.map(termName).join(t("list.dot"))),
    ),
  ]);
}

// The person's turn: the selection, what it would do, and the buttons that send it.

/** @import { Flow } from "../app/flow.js" */
/** @import { Storage } from "../app/storage.js" */
/** @import { Choice, Frame, LegalMove, Move, Options } from "../engine/protocol.js" */
/** @import { Ask } from "../engine/protocol.js" */

import { cardRow } from "./card.js";
import { choose, confirm } from "./dialog.js";
import { button, buttonById, byId, el, redraw, setText } from "./dom.js";
import { HandView } from "./hand.js";
import { hold, setEnabled } from "./hold.js";
import { t } from "./i18n.js";
import { moveName, refusalText, ruleName, seatName, termName } from "./phrases.js";

export class Turn {
  hand = new HandView(byId("hand"), (isPicked) => this.#cardTapped(isPicked));
  #app;
  #play = buttonById("play");
  #pass = buttonById("pass");
  #hint = buttonById("hint");
  #ranks = byId("ranks");
  /** @type {Frame | null} */
  #frame = null;
  /** @type {Options | null} */
  #options = null;
  /** @type {string | null} The rank picked for 12ボンバー. */
  #rank = null;
  /** @type {{moves: Move[], reason: string | null} | null} */
  #advice = null;
  /** Whether the selection is still what it was when the turn came. */
  #isUntouched = true;
  /** Whether it is the page's own suggestion for a choice. */
  #isSuggested = false;
  /** Counts redraws, so that a late answer from Python is not shown for a newer selection. */
  #revision = 0;

  /** @param {{ask: Ask, flow: Flow, storage: Storage}} app */
  constructor(app) {
    this.#app = app;
    this.#play.addEventListener("click", () => this.#submit());
    this.#pass.addEventListener("click", () => this.#send(["pass"]));
    this.#hint.addEventListener("click", () => this.#askForHint());
  }

  /**
   * @param {Frame} frame
   * @param {boolean} isLive Whether the engine accepts moves.
   */
  show(frame, isLive) {
    const options = isLive ? frame.options : null;
    const isNewTurn = options !== this.#options;
    this.#frame = frame;
    this.#options = options;
    if (isNewTurn) [this.#advice, this.#isUntouched, this.#isSuggested] = [null, true, false];
    if (isNewTurn && options?.choice) {
      this.#preselect(options.choice);
      hold(byId("actions"));
    }

    const legal = frame.options?.choice?.kind === "name" ? undefined : frame.options?.moves;
    const playable = legal ? new Set(legal.flatMap((move) => move.cards)) : null;
    const notes = { dimmed: t("turn.dimmed"), received: t("turn.received") };
    this.hand.mark(playable, frame.table.received, notes);
    this.#draw();
  }

  /** Names the pending choice, so that a stored selection is restored only to its own. */
  get #moment() {
    const frame = this.#frame;
    return `${frame?.match.id}:${frame?.table.round}:${frame?.moves}`;
  }

  /** @param {Choice} choice */
  #preselect(choice) {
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
    this.#isSuggested = Boolean(this.#options?.choice);
  }

  /** @param {boolean} isPicked */
  #cardTapped(isPicked) {
    if (isPicked && this.#isSuggested) this.hand.keepLastPicked();
    this.#selectionChanged();
  }

  #selectionChanged() {
    this.#advice = null;
    this.#isUntouched = this.#isSuggested = false;
    this.#draw();
    if (!this.#options?.choice) return;
    const selection = { moment: this.#moment, cards: this.hand.selected, rank: this.#rank };
    this.#app.storage.write({ selection: JSON.stringify(selection) });
  }

  /** The legal moves that the selection stands for: the readings of a meld, or a choice's parts. */
  #meant() {
    const { moves = [], choice } = this.#options ?? {};
    const cards = this.hand.selected;
    if (choice?.kind === "name") return moves.filter((move) => move.rank === this.#rank);
    if (choice) {
      if (cards.length < choice.least || cards.length > choice.most) return [];
      return cards.flatMap((card) => moves.find((move) => move.cards[0] === card) ?? []);
    }
    const advised = this.#advice?.moves[0]?.text;
    const wanted = [...cards].sort().join();
    return moves.filter((move) =>
      advised ? move.text === advised : [...move.cards].sort().join() === wanted,
    );
  }

  #draw() {
    this.#revision++;
    const options = this.#options;
    const choice = options?.choice;
    const meant = this.#meant();
    const mayDecline = choice && options.can_pass;
    setEnabled(this.#play, meant.length > 0);
    setText(this.#play, t(choice ? `choice.${choice.kind}.do` : "turn.play"));
    setEnabled(this.#pass, Boolean(options?.can_pass));
    setText(this.#pass, t(mayDecline ? `choice.${choice.kind}.decline` : "move.pass"));
    const isPassDue = options?.moves.length === 0 || this.#advice?.moves.length === 0;
    this.#pass.classList.toggle("primary", isPassDue);
    this.#hint.hidden = !options?.moves.length;
    this.#drawRanks();
    if (options) this.#prompt(options, meant);
    else say("");
  }

  #drawRanks() {
    const moves = this.#options?.choice?.kind === "name" ? this.#options.moves : [];
    const pick = (/** @type {string | null} */ rank) => {
      this.#rank = rank;
      this.#selectionChanged();
    };
    this.#ranks.hidden = !moves.length;
    redraw(this.#ranks, moves.length, () =>
      moves.map(({ rank }) => button({ "data-rank": rank, onclick: () => pick(rank) }, rank)),
    );
    for (const each of this.#ranks.querySelectorAll("button")) {
      each.setAttribute("aria-pressed", String(each.dataset.rank === this.#rank));
    }
  }

  /**
   * @param {Options} options
   * @param {LegalMove[]} meant
   */
  #prompt({ moves, choice, can_pass }, meant) {
    const [move] = meant;
    const picked = this.hand.selected.length;
    if (this.#advice) say(adviceText(this.#advice, Boolean(choice)), "advice");
    else if (choice?.kind !== "name" && choice && picked > choice.most) {
      say(t("choice.too_many", { n: choice.most }), "refusal");
    } else if (choice) say(choiceText(choice));
    else if (!moves.length && (!picked || this.#isUntouched)) say(t("turn.stuck"));
    else if (!picked) say(t(can_pass ? "turn.answer" : "turn.lead"));
    else if (!move) this.#explain();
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

  async #explain() {
    const revision = this.#revision;
    const { objection } = await this.#app.ask("explain", { cards: this.hand.selected });
    if (objection && revision === this.#revision) this.#describe(refusalText(objection), "refusal");
  }

  async #askForHint() {
    const options = this.#options;
    const advice = await this.#app.ask("hint");
    if (options !== this.#options) return;
    this.#select(advice.moves);
    this.#advice = advice;
    this.#draw();
  }

  async #submit() {
    const meant = this.#meant();
    if (this.#options?.choice) return this.#send(meant.map((move) => move.text));
    const move = meant.length > 1 ? await askForReading(meant) : meant[0];
    if (!move) return;
    if (move.foul && !(await confirm("foul"))) return;
    await this.#send([move.text]);
  }

  /** @param {string[]} moves */
  #send(moves) {
    if (moves[0] === "pass") this.hand.selected = [];
    return this.#app.flow.play(moves);
  }
}

/**
 * @param {string} text
 * @param {string} [tone]
 * @param {string[]} [tags]
 */
function say(text, tone = "", tags = []) {
  const prompt = byId("prompt");
  prompt.dataset.tone = tone;
  redraw(prompt, [text, tags], () => [
    el("span", {}, text, ...tags.flatMap((tag) => [" ", el("span", { class: "tag" }, tag)])),
  ]);
}

/** @param {Choice} choice */
function choiceText({ kind, rule, to, is_exchange, most, left }) {
  const params = { rule: ruleName(rule), to: to === null ? "" : seatName(to), n: most, left };
  return t(`choice.${kind}.${is_exchange ? "exactly" : "prompt"}`, params);
}

/**
 * @param {{moves: Move[], reason: string | null}} advice
 * @param {boolean} isChoice
 */
function adviceText({ moves, reason }, isChoice) {
  const nothing = t(isChoice ? "hint.nothing" : "move.pass");
  const move = moves.map(moveName).join(t("list.comma")) || nothing;
  return t("hint.advice", { move, reason: reason ? t(`hint.reason.${reason}`) : "" }).trim();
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

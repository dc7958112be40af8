// The flow of the match: sends intentions, and shows the frames that come back at the right pace.

/** @import { Catalogue, Frame } from "../engine/protocol.js" */
/** @import { Session } from "../engine/session.js" */
/** @import { Settings, Values } from "./settings.js" */
/** @import { Storage } from "./storage.js" */

import { Refusal } from "../engine/refusal.js";
import { dialogsClosed } from "../ui/dialog.js";
import { scenesOver } from "../ui/moments.js";
import { isSameTurn, withMoveMade } from "./early.js";
import { Pacer } from "./pacing.js";

/**
 * How a frame arrives. "dealt" starts a round, and "still" is shown without motion or sound.
 * "saved" comes from storage, before Python is ready.
 * @typedef {"dealt" | "played" | "still" | "saved"} Arrival
 */

export class Flow {
  /** @type {Frame | null} The frame on screen, while the engine accepts moves. */
  frame = null;
  /** @type {Catalogue | null} */
  catalogue = null;
  #session;
  #storage;
  #settings;
  #show;
  #pacer;
  /** Counts the runs, so that one overtaken by a restart can tell, and stop. */
  #run = 0;
  /** @type {{frame: Frame, moves?: string[]} | null} The stored table, and a move made on it. */
  #saved = null;

  /**
   * @param {Session} session
   * @param {Storage} storage
   * @param {Settings} settings
   * @param {(frame: Frame, arrival: Arrival) => void} show
   */
  constructor(session, storage, settings, show) {
    this.#session = session;
    this.#storage = storage;
    this.#settings = settings;
    this.#show = show;
    this.#pacer = new Pacer(() => settings.values.speed);
  }

  /**
   * Show the stored table until `open` has the real one. Its turn can be played meanwhile.
   * @param {Frame | null} frame
   */
  preview(frame) {
    this.#saved = frame && { frame };
    if (frame) this.#show({ ...frame, events: [] }, "saved");
  }

  /** Whether a move is waiting for Python to start. */
  get hasEarlyMove() {
    return Boolean(this.#saved?.moves);
  }

  /** Resume the stored match, or deal a first one. Resolves to whether it is on screen. */
  async open() {
    const run = ++this.#run;
    const stored = Object.fromEntries(
      ["match", "records", "seen", "puzzles", "friends"].map((name) => [
        name,
        this.#storage.read(name),
      ]),
    );
    const reply = await this.#session.ask("open", { stored, ...this.#newDeal() });
    if (run !== this.#run) return false;
    if (reply.unreadable.settings) this.#settings.forgetTable();
    this.catalogue = reply.catalogue;
    this.#settings.standardRules = reply.catalogue.presets.standard;
    const played = this.hasEarlyMove && (await this.#sendEarlyMove(reply.frames[0]));
    if (run !== this.#run) return false;
    this.#saved = null;
    if (played) this.#present(run, played, "played");
    else
      this.#present(run, reply.frames, stored.match && !reply.unreadable.match ? "still" : "dealt");
    return true;
  }

  /**
   * @param {Frame} opened
   * @returns {Promise<Frame[] | null>} Null if the move is not for this turn, or is refused.
   */
  async #sendEarlyMove(opened) {
    if (!this.#saved || !isSameTurn(this.#saved.frame, opened)) return null;
    try {
      const args = { moves: this.#saved.moves, now: Date.now() };
      return (await this.#session.ask("play", args)).frames;
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  }

  stop() {
    this.#run++;
    this.frame = null;
    // The cards of a move that was never sent come back.
    if (this.#saved?.moves) this.preview(this.#saved.frame);
    this.#saved = null;
  }

  /** @param {Partial<Values>} [borrowed] Settings for this one match. */
  start(borrowed) {
    return this.follow(this.#session.ask("start", this.#newDeal(borrowed)), "dealt");
  }

  startDaily() {
    const args = { ...this.#newDeal(), now: Date.now() };
    return this.follow(this.#session.ask("start_daily", args), "dealt");
  }

  /** @param {string} fragment */
  startChallenge(fragment) {
    const args = { fragment, entropy: entropy(), now: Date.now() };
    return this.follow(this.#session.ask("start_challenge", args), "dealt");
  }

  /** @param {string} id A match that waits. */
  takeUp(id) {
    return this.follow(this.#session.ask("take_up", { match_id: id }), "still");
  }

  /** Show what has changed around the match, such as the rank or the score to beat. */
  async refresh() {
    if (this.frame && !this.frame.practice) await this.follow(this.#session.ask("show"), "still");
  }

  async nextRound() {
    if (this.frame?.phase !== "round-over") return;
    await this.follow(this.#session.ask("next_round"), "dealt");
  }

  /** @param {string[]} moves */
  async play(moves) {
    if (this.#saved?.frame.options && !this.#saved.moves) {
      this.#saved.moves = moves;
      this.#show(withMoveMade(this.#saved.frame, moves), "saved");
    }
    if (this.frame?.phase !== "your-turn") return;
    await this.follow(this.#session.ask("play", { moves, now: Date.now() }), "played");
  }

  endPause() {
    this.#pacer.endPause();
  }

  /** Run to the end of the round without pauses. */
  fastForward() {
    this.#pacer.isHurrying = true;
  }

  /** @param {Partial<Values>} [borrowed] */
  #newDeal(borrowed) {
    return { settings: { ...this.#settings.document, ...borrowed }, entropy: entropy() };
  }

  /**
   * Show the frames that a command answers with, and play on from them.
   * @param {Promise<{frames: Frame[], is_resumed?: boolean}>} reply
   * @param {Arrival} arrival
   */
  async follow(reply, arrival) {
    const run = ++this.#run;
    this.#saved = null;
    this.#pacer.isHurrying = false;
    // Until the reply comes, a second tap must find nothing to act on.
    const before = this.frame && { ...this.frame, events: [] };
    if (before) this.#display({ ...before, phase: "waiting", options: null }, "still");
    try {
      const { frames, is_resumed } = await reply;
      this.#present(run, frames, is_resumed ? "still" : arrival);
    } catch (error) {
      // A refusal changes nothing, so play goes on.
      if (before && error instanceof Refusal) this.#present(run, [before], "still");
      throw error;
    }
  }

  /**
   * Show the frames, and then the CPUs' moves, until the person is needed.
   * @param {number} run
   * @param {Frame[]} frames
   * @param {Arrival} arrival
   */
  async #present(run, frames, arrival) {
    let [frame, ...later] = frames;
    let how = arrival;
    while (run === this.#run) {
      this.#display(frame, how);
      if (later.length) {
        await this.#pacer.beat(frame.pause);
      } else if (frame.phase === "waiting") {
        const move = this.#session.ask("advance", { now: Date.now() });
        [{ frames: later }] = await Promise.all([move, this.#pacer.move(frame.pause)]);
      } else {
        this.#pacer.isHurrying = false;
        return this.passIfStuck();
      }
      // Nobody plays while the person is looking at something else.
      await scenesOver();
      await dialogsClosed();
      [frame, ...later] = later;
      how = this.#pacer.isHurrying && !frame.results ? "still" : "played";
    }
  }

  /** With the option on, pass for a person who can do nothing else. */
  async passIfStuck() {
    const run = this.#run;
    const isStuck = () =>
      this.#settings.values.auto_pass &&
      this.frame?.practice?.kind !== "lesson" &&
      this.frame?.options?.moves.length === 0;
    if (!isStuck()) return;
    await scenesOver();
    await this.#pacer.beat();
    await dialogsClosed();
    if (run === this.#run && isStuck()) await this.play(["pass"]);
  }

  /**
   * @param {Frame} frame
   * @param {Arrival} arrival
   */
  #display(frame, arrival) {
    this.frame = frame;
    this.#show(frame, arrival);
  }
}

/** 128 random bits, from which Python makes a match's deals. */
function entropy() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

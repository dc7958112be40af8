// The flow of the match: sends intentions, and shows the frames that come back at the right pace.

/** @import { Catalogue, Frame } from "../engine/protocol.js" */
/** @import { Session } from "../engine/session.js" */
/** @import { Settings } from "./settings.js" */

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
  #settings;
  #show;
  #pacer;
  /** Counts the runs, so that one overtaken by a restart can tell, and stop. */
  #run = 0;
  #stops = 0;
  /** @type {Promise<unknown>} Play waits for a command that may replace it, or be declined. */
  #pending = Promise.resolve();
  /** @type {{frame: Frame, moves?: string[]} | null} The stored table, and a move made on it. */
  #saved = null;

  /**
   * @param {Session} session
   * @param {Settings} settings
   * @param {(frame: Frame, arrival: Arrival) => void} show
   */
  constructor(session, settings, show) {
    this.#session = session;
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
    const reply = await this.#session.open();
    if (run !== this.#run) return false;
    this.catalogue = reply.catalogue;
    this.#settings.standardRules = reply.catalogue.presets.standard;
    const played = this.hasEarlyMove && (await this.#sendEarlyMove(reply.frames[0]));
    if (run !== this.#run) return false;
    this.#saved = null;
    if (played) this.#present(run, played, "played");
    else this.#present(run, reply.frames, reply.is_resumed ? "still" : "dealt");
    return true;
  }

  /**
   * @param {Frame} opened
   * @returns {Promise<Frame[] | null>} Null if the move is not for this turn, or is refused.
   */
  async #sendEarlyMove(opened) {
    if (!this.#saved || !isSameTurn(this.#saved.frame, opened)) return null;
    try {
      return (await this.#session.ask("play", { moves: this.#saved.moves })).frames;
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  }

  stop() {
    this.#run++;
    this.#stops++;
    this.frame = null;
    // The cards of a move that was never sent come back.
    if (this.#saved?.moves) this.preview(this.#saved.frame);
    this.#saved = null;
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
    await this.follow(this.#session.ask("play", { moves }), "played");
  }

  endPause() {
    this.#pacer.endPause();
  }

  /** Run to the end of the round without pauses. */
  fastForward() {
    this.#pacer.isHurrying = true;
  }

  /**
   * Show the frames that a command answers with, and play on from them.
   * @param {Promise<{frames: Frame[], is_resumed?: boolean}>} reply
   * @param {Arrival} arrival
   */
  follow(reply, arrival) {
    const stops = this.#stops;
    const idle = this.frame?.phase !== "waiting" && this.frame && { ...this.frame, events: [] };
    // Until the reply comes, a second tap must find nothing to act on.
    if (idle) this.#display({ ...idle, phase: "waiting", options: null }, "still");
    /** @type {(frames: Frame[], arrival: Arrival) => void} */
    const present = (frames, how) => {
      if (stops !== this.#stops) return;
      this.#saved = null;
      this.#pacer.isHurrying = false;
      this.#present(++this.#run, frames, how);
    };
    const shown = reply.then(
      ({ frames, is_resumed }) => present(frames, is_resumed ? "still" : arrival),
      (error) => {
        // A refusal changes nothing, so play goes on.
        if (idle && error instanceof Refusal) present([idle], "still");
        throw error;
      },
    );
    this.#pending = Promise.allSettled([shown]);
    return shown.then(() => {});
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
        const move = this.#session.ask("advance");
        [{ frames: later }] = await Promise.all([move, this.#pacer.move(frame.pause)]);
      } else {
        this.#pacer.isHurrying = false;
        return this.passIfStuck();
      }
      // Nobody plays while the person is looking at something else.
      await scenesOver();
      await dialogsClosed();
      await this.#pending;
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

// Commands to Python, and the storing of whatever they change.

/** @import { Storage } from "../app/storage.js" */
/** @import { Listener } from "./client.js" */
/** @import { Ask, Frame, Question } from "./protocol.js" */

import { Engine } from "./client.js";
import { firstEngine, release } from "./ignition.js";
import { Refusal } from "./refusal.js";

const DOCUMENTS = ["match", "records", "seen", "puzzles", "friends"];

/**
 * @typedef {object} Host
 * @property {(question: Question) => Promise<boolean>} answer Puts it to the person.
 * @property {() => void} onSettings Python has changed them.
 */

export class Session {
  #storage;
  #listener;
  #engine = firstEngine;

  /**
   * @param {Storage} storage
   * @param {Listener & Host} listener
   */
  constructor(storage, listener) {
    this.#storage = storage;
    this.#listener = listener;
    this.#engine.listen(listener);
  }

  restart() {
    this.#engine.stop();
    this.#engine = new Engine(release);
    this.#engine.listen(this.#listener);
  }

  /** Have Python read what is stored. */
  open() {
    const stored = Object.fromEntries(DOCUMENTS.map((name) => [name, this.#storage.read(name)]));
    return this.ask("open", { stored });
  }

  /** @type {Ask} */
  ask = async (command, args = {}, answers = {}) => {
    const storage = this.#storage;
    const context = { now: Date.now(), entropy: entropy(), settings: storage.read("settings") };
    const request = JSON.stringify({ command, args, answers, ...context });
    const { question, refusal, result, store, all_or_nothing } = JSON.parse(
      await this.#engine.call(request),
    );
    if (refusal) throw new Refusal(refusal.code, refusal.details);
    if (question) {
      const answer = await this.#listener.answer(question);
      return this.ask(command, args, { ...answers, [question.name]: answer });
    }
    for (const name of Object.keys(result.unreadable ?? {})) storage.keepAside(name);
    const frame = result.frames?.at(-1);
    if (frame && !frame.practice) store.table = JSON.stringify({ build: release.build, frame });
    if (!all_or_nothing) storage.write(store);
    else if (!storage.writeAll(store)) {
      await this.open();
      throw new Refusal("no_room");
    }
    if (store.settings) this.#listener.onSettings();
    return result;
  };

  /**
   * The table as it was last stored, to show until Python is ready. Only this build's is trusted.
   * @returns {Frame | null}
   */
  lastFrame() {
    const cached = /** @type {{build?: string, frame: Frame} | null} */ (
      this.#storage.readScratch("table")
    );
    return cached?.build === release.build ? cached.frame : null;
  }
}

/** 128 random bits, from which Python makes a match's deals. */
function entropy() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// Commands to Python, and the storing of whatever they change.

/** @import { Ask, Frame, Params } from "./protocol.js" */
/** @import { Listener } from "./client.js" */
/** @import { Storage } from "../storage.js" */
import { Engine } from "./client.js";
import { firstEngine, release } from "./ignition.js";

/** Bad input, named by a code that the locale files put into words. Nothing has changed. */
export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {Params} [details]
   */
  constructor(code, details = {}) {
    super(code);
    this.code = code;
    this.details = details;
  }
}

export class Session {
  #storage;
  #listener;
  #engine = firstEngine;

  /**
   * @param {Storage} storage
   * @param {Listener} listener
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

  /** @type {Ask} */
  ask = async (command, args = {}) => {
    const reply = JSON.parse(await this.#engine.call(JSON.stringify({ command, args })));
    if (reply.refusal) throw new Refusal(reply.refusal.code, reply.refusal.details);
    const { result, store } = reply;
    for (const name of Object.keys(result.unreadable ?? {})) this.#storage.keepAside(name);
    const frame = result.frames?.at(-1);
    if (frame) store.table = JSON.stringify({ build: release.build, frame });
    this.#storage.write(store);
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
export function entropy() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

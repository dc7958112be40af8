// Commands to Python, and the storing of whatever they change.

/** @import { Storage } from "../app/storage.js" */
/** @import { Listener } from "./client.js" */
/** @import { Ask, Frame } from "./protocol.js" */

import { Engine } from "./client.js";
import { firstEngine, release } from "./ignition.js";
import { Refusal } from "./refusal.js";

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
    if (frame && !frame.practice) store.table = JSON.stringify({ build: release.build, frame });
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

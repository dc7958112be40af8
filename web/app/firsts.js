// What the person has been told or offered once already. Losing it only repeats a sentence.

/** @import { Storage } from "./storage.js" */

export class Firsts {
  #storage;

  /** @param {Storage} storage */
  constructor(storage) {
    this.#storage = storage;
  }

  /**
   * True the first time that it is asked about `name`, and never again.
   * @param {string} name
   */
  take(name) {
    const stored = this.#storage.readScratch("firsts");
    const taken = Array.isArray(stored) ? stored : [];
    if (taken.includes(name)) return false;
    this.#storage.write({ firsts: JSON.stringify([...taken, name]) });
    return true;
  }
}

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
    if (this.has(name)) return false;
    this.#storage.write({ firsts: JSON.stringify([...this.#taken, name]) });
    return true;
  }

  /** @param {string} name */
  has(name) {
    return this.#taken.includes(name);
  }

  get #taken() {
    const stored = this.#storage.readScratch("firsts");
    return Array.isArray(stored) ? stored : [];
  }
}

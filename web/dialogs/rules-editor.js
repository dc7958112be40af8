// Rules being edited. Python works out each edit, and the form's fields watch the result.

/** @import { Draft, RuleValues } from "../engine/protocol.js" */
/** @typedef {(draft: Draft, isReplaced: boolean) => void} Watcher */

import { Refusal } from "../engine/refusal.js";

export class Editor {
  /** @type {Promise<unknown>} Resolves once every edit so far is made. */
  settled = Promise.resolve();
  #ask;
  #draft;
  #waiting = 0;
  #isReplaced = false;
  /** @type {Watcher[]} */
  #watchers = [];

  /**
   * @param {(edit: object) => Promise<Draft>} ask
   * @param {Draft} draft
   */
  constructor(ask, draft) {
    this.#ask = ask;
    this.#draft = draft;
  }

  get values() {
    return this.#draft.values;
  }

  get draft() {
    return this.#draft;
  }

  get isBusy() {
    return this.#waiting > 0;
  }

  /** @param {Watcher} watcher Called now, and after edits. */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher(this.#draft, true);
  }

  /** @param {(rules: RuleValues) => Partial<RuleValues>} changes */
  change(changes) {
    return this.#edit((rules) => ({ rules: { ...rules, ...changes(rules) } }));
  }

  /** @param {number} seats */
  resize(seats) {
    return this.#edit((rules) => ({ rules, seats }));
  }

  /** @param {string} preset */
  choosePreset(preset) {
    this.#isReplaced = true;
    return this.#edit((rules) => ({ rules, preset }));
  }

  /**
   * @param {RuleValues} rules
   * @param {string} [picked] Their name in マイルール.
   */
  replace(rules, picked) {
    this.#isReplaced = true;
    return this.#edit(() => ({ rules, memory: { is_replaced: true, picked } }));
  }

  /** For when マイルール may have changed. */
  refresh() {
    return this.change(() => ({}));
  }

  /**
   * Edits queue up, since each starts from the last one's result.
   * @param {(rules: RuleValues) => object} request
   */
  #edit(request) {
    this.#waiting++;
    const done = this.settled.then(async () => {
      try {
        this.#draft = await this.#ask({ memory: this.#draft.memory, ...request(this.values) });
      } catch (error) {
        // A quick tap can pass a limit that the tap before it has just moved.
        if (!(error instanceof Refusal)) throw error;
      } finally {
        this.#waiting--;
      }
      if (this.isBusy) return;
      const isReplaced = this.#isReplaced;
      this.#isReplaced = false;
      for (const watcher of this.#watchers) watcher(this.#draft, isReplaced);
    });
    this.settled = Promise.allSettled([done]);
    return done;
  }
}

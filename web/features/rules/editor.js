// Rules being edited. Python works out each edit, and the form's fields watch the result.

import { Refusal } from "../../engine/refusal.js";
import { ask } from "../../shell/session.js";

/** @typedef {(draft: Py.Draft, isReplaced: boolean) => void} Watcher */

export class Editor {
  /** @type {Promise<unknown>} Resolves once every edit so far is made. */
  settled = Promise.resolve();
  /** How many are yet to be. */
  waiting = 0;
  #isReplaced = false;
  /** @type {Watcher[]} */
  #watchers = [];

  /** @param {Py.Draft} draft */
  constructor(draft) {
    this.draft = draft;
  }

  /** @param {Watcher} watcher Called now, and after edits. */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher(this.draft, true);
  }

  /** @param {(rules: Py.RuleValues) => object} changes */
  change(changes) {
    return this.#queue((rules) => ({ rules: { ...rules, ...changes(rules) } }));
  }

  /** @param {Py.Args<"draft">} edit With none, it only takes in a change of マイルール. */
  edit(edit = {}) {
    this.#isReplaced ||= Boolean(edit.rules || edit.preset);
    return this.#queue(() => edit);
  }

  /**
   * Edits queue up, since each starts from the last one's result.
   * @param {(rules: Py.RuleValues) => Py.Args<"draft">} request
   */
  #queue(request) {
    this.waiting++;
    const done = this.settled.then(async () => {
      try {
        const { values: rules, memory } = this.draft;
        this.draft = await ask("draft", { rules, memory, ...request(rules) });
      } catch (error) {
        // A quick tap can pass a limit that the tap before it has just moved.
        if (!(error instanceof Refusal)) throw error;
      } finally {
        this.waiting--;
      }
      if (this.waiting) return;
      const isReplaced = this.#isReplaced;
      this.#isReplaced = false;
      for (const watcher of this.#watchers) watcher(this.draft, isReplaced);
    });
    this.settled = Promise.allSettled([done]);
    return done;
  }
}

// How long things stay on the table.

/** A CPU's move, thinking included. */
export const MOVE_MS = { slow: 2000, normal: 1300, fast: 700 };

/** The share of a move for which a finished trick stays in sight. */
const BEAT = 0.75;

/**
 * The pauses that a frame may ask for, at any speed. A brief one is still meant to outlast a CPU's
 * thinking, which would show that it had a choice.
 */
const ASKED_MS = { brief: 500, reading: 4000 };

export class Pacer {
  #speed;
  #isHurrying = false;
  /** @type {() => void} */
  #wake = () => {};

  /** @param {() => keyof typeof MOVE_MS} speed */
  constructor(speed) {
    this.#speed = speed;
  }

  get isHurrying() {
    return this.#isHurrying;
  }

  /** While hurrying there are no pauses, and the one under way ends. */
  set isHurrying(isHurrying) {
    this.#isHurrying = isHurrying;
    if (isHurrying) this.endPause();
  }

  endPause() {
    this.#wake();
  }

  /** @param {keyof typeof ASKED_MS | null} [asked] */
  move(asked) {
    return this.#pause(asked ? ASKED_MS[asked] : MOVE_MS[this.#speed()]);
  }

  /** @param {keyof typeof ASKED_MS | null} [asked] */
  beat(asked) {
    return this.#pause(asked ? ASKED_MS[asked] : BEAT * MOVE_MS[this.#speed()]);
  }

  /**
   * @param {number} ms
   * @returns {Promise<void>}
   */
  #pause(ms) {
    if (this.#isHurrying) return Promise.resolve();
    return new Promise((resolve) => {
      this.#wake = resolve;
      setTimeout(resolve, ms);
    });
  }
}

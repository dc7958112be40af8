// How long things stay on the table.

/** A CPU's move, thinking included. */
export const MOVE_MS = { slow: 2000, normal: 1300, fast: 700 };

/** The share of a move for which a finished trick stays in sight. */
const BEAT = 0.75;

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

  move() {
    return this.#pause(1);
  }

  beat() {
    return this.#pause(BEAT);
  }

  /**
   * @param {number} moves
   * @returns {Promise<void>}
   */
  #pause(moves) {
    if (this.#isHurrying) return Promise.resolve();
    return new Promise((resolve) => {
      this.#wake = resolve;
      setTimeout(resolve, moves * MOVE_MS[this.#speed()]);
    });
  }
}

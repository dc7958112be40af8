// The automatic pass, offered once in the hint's place, when passing by hand has become a chore.

/** @import { Firsts } from "../app/firsts.js" */
/** @import { Settings } from "../app/settings.js" */

import { button, byId, setText } from "./dom.js";
import { t } from "./i18n.js";

const STUCK_TURNS = 3;

export class PassOffer {
  #app;
  #button = button({ id: "offer-auto-pass", class: "pill", hidden: true });
  #count = 0;
  /** @type {string | null} */
  #lastTurn = null;
  #isOffered = false;

  /**
   * @param {{settings: Settings, firsts: Firsts}} app
   * @param {() => void} pass
   */
  constructor(app, pass) {
    this.#app = app;
    byId("hint").after(this.#button);
    this.#button.addEventListener("click", () => {
      app.settings.change({ auto_pass: true });
      pass();
    });
  }

  /** @param {string | null} turn Names the turn, if it is one with nothing to play. */
  show(turn) {
    const isWanted = turn !== null && !this.#app.settings.values.auto_pass;
    if (isWanted && turn !== this.#lastTurn) {
      this.#lastTurn = turn;
      this.#isOffered = ++this.#count === STUCK_TURNS && this.#app.firsts.take("auto_pass");
    }
    this.#button.hidden = !(isWanted && this.#isOffered);
    setText(this.#button, t("turn.offer_auto_pass"));
  }
}

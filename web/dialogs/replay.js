// Stepping through a round on a table of its own.

/** @import { Ask, Outline } from "../engine/protocol.js" */

import { PERSON } from "../engine/person.js";
import { cardRow } from "../ui/card.js";
import { toggle } from "../ui/controls.js";
import { el, fill, iconButton } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { announcement, seatName } from "../ui/phrases.js";
import { Stage } from "./stage.js";

export class Replay {
  #ask;
  #rounds;
  #round = 0;
  #step = 0;
  #isRevealed = false;
  #requests = 0;
  #stage = new Stage();
  #others = el("div", { class: "replay-others" });
  #slider = el("input", { type: "range", min: 0, "aria-label": t("replay.position") });
  #reveal = toggle("reveal", t("replay.reveal"), [], (isOn) => {
    this.#isRevealed = isOn;
    this.show(this.#round, this.#step);
  });

  /**
   * @param {Ask} ask
   * @param {Outline["rounds"]} rounds
   */
  constructor(ask, rounds) {
    this.#ask = ask;
    this.#rounds = rounds;
    this.#reveal.set(false);
    this.#slider.addEventListener("input", () =>
      this.show(this.#round, this.#slider.valueAsNumber),
    );
    /** @type {(icon: string, by: number) => HTMLElement} */
    const stepButton = (icon, by) =>
      iconButton(icon, t(`replay.${icon}`), () => this.show(this.#round, this.#step + by));
    const controls = [
      stepButton("first", Number.NEGATIVE_INFINITY),
      stepButton("previous", -1),
      this.#slider,
      stepButton("next", 1),
      stepButton("last", Number.POSITIVE_INFINITY),
    ];
    this.root = el(
      "div",
      { id: "replay" },
      this.#stage.root,
      el("div", { class: "replay-controls" }, ...controls),
      this.#reveal.root,
      this.#others,
    );
  }

  /**
   * @param {number} round
   * @param {number} wanted The step, which is kept within the round.
   */
  async show(round, wanted) {
    const { finished, moves } = this.#rounds[round];
    const step = Math.max(0, Math.min(wanted, moves.length - 1));
    const isNextStep = round === this.#round && step === this.#step + 1;
    [this.#round, this.#step] = [round, step];
    this.#slider.max = String(moves.length - 1);
    this.#slider.value = String(step);
    this.#reveal.root.hidden = !finished;

    const request = ++this.#requests;
    const args = { round, step, reveal: this.#isRevealed };
    const { table, events, hands } = await this.#ask("replay", args);
    if (request !== this.#requests) return;
    this.root.dataset.step = String(step);
    const news = step ? announcement(events) : t("announce.round", { round: round + 1 });
    this.#stage.show(table, news, isNextStep ? events : []);
    const rows = (hands ?? []).map((hand, seat) =>
      el("div", {}, el("b", {}, seatName(seat)), hand.length > 0 && cardRow(hand, "small")),
    );
    fill(this.#others, ...rows.filter((_, seat) => seat !== PERSON));
  }
}

// Stepping through a match on a table of its own, to its final standings.

/** @import { Ask, Outline, Standings } from "../engine/protocol.js" */

import { PERSON } from "../engine/person.js";
import { cardRow } from "../ui/card.js";
import { toggle } from "../ui/controls.js";
import { el, fill, iconButton } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { announcement, seatName } from "../ui/phrases.js";
import { dais, standingsTable } from "../ui/standings.js";
import { Stage } from "./stage.js";

export class Replay {
  #ask;
  #rounds;
  #onRound;
  #round = 0;
  #step = 0;
  #isRevealed = false;
  #requests = 0;
  #stage = new Stage();
  #final = el("div", { class: "replay-final" });
  #others = el("div", { class: "replay-others" });
  #slider = el("input", { type: "range", min: 0, "aria-label": t("replay.position") });
  #reveal = toggle("reveal", t("replay.reveal"), [], (isOn) => {
    this.#isRevealed = isOn;
    this.show(this.#round, this.#step);
  });

  /**
   * @param {Ask} ask
   * @param {Outline["rounds"]} rounds
   * @param {(round: number) => void} onRound Told when a step leads into another round.
   */
  constructor(ask, rounds, onRound) {
    this.#onRound = onRound;
    this.#stage.root.append(this.#final);
    this.#ask = ask;
    this.#rounds = rounds;
    this.#reveal.set(false);
    this.#slider.addEventListener("input", () =>
      this.show(this.#round, this.#slider.valueAsNumber),
    );
    /** @type {(icon: string, by: number) => HTMLElement} */
    const stepButton = (icon, by) => iconButton(icon, t(`replay.${icon}`), () => this.#stepBy(by));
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
   * From either end of a round, a step goes on into the round beside it.
   * @param {number} by
   */
  #stepBy(by) {
    const round = this.#round + Math.sign(by);
    const end = by > 0 ? this.#lastStep(this.#round) : 0;
    if (this.#step !== end || !this.#rounds[round]) return this.show(this.#round, this.#step + by);
    this.#onRound(round);
    return this.show(round, by === 1 || by < -1 ? 0 : Number.POSITIVE_INFINITY);
  }

  /** @param {number} round */
  #lastStep(round) {
    const { moves, final } = this.#rounds[round];
    return moves.length - (final ? 0 : 1);
  }

  /**
   * @param {number} round
   * @param {number} wanted The step, which is kept within the round.
   */
  async show(round, wanted) {
    const { finished, moves, final } = this.#rounds[round];
    const step = Math.max(0, Math.min(wanted, this.#lastStep(round)));
    const isNextStep = round === this.#round && step === this.#step + 1;
    [this.#round, this.#step] = [round, step];
    this.#slider.max = String(this.#lastStep(round));
    this.#slider.value = String(step);
    this.#reveal.root.hidden = !finished;

    const request = ++this.#requests;
    const args = { round, step: Math.min(step, moves.length - 1), reveal: this.#isRevealed };
    const { table, events, hands } = await this.#ask("replay", args);
    if (request !== this.#requests) return;
    this.root.dataset.step = String(step);
    const news = step ? announcement(events) : t("announce.round", { round: round + 1 });
    this.#stage.show(table, news, isNextStep ? events : []);
    const ending = final && step === moves.length ? finalStandings(final) : [];
    fill(this.#final, ...ending);
    this.#stage.root.classList.toggle("has-ended", ending.length > 0);
    const rows = (hands ?? []).map((hand, seat) =>
      el("div", {}, el("b", {}, seatName(seat)), hand.length > 0 && cardRow(hand, "small")),
    );
    fill(this.#others, ...rows.filter((_, seat) => seat !== PERSON));
  }
}

/** @param {Standings} final */
function finalStandings(final) {
  const { results, table } = final;
  if (!results) return [];
  const place = results.standings.indexOf(PERSON) + 1;
  return [
    el(
      "p",
      { role: "status" },
      el("b", {}, t("replay.final", { who: seatName(PERSON), n: place })),
    ),
    dais(results.standings, table.rules.titles, true),
    standingsTable(final, results, true),
  ];
}

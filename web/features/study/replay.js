// Stepping through a match on a table of its own, to its final standings.

import { cardRow } from "../../kit/card.js";
import { toggle } from "../../kit/controls.js";
import { el, fill, iconButton } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { note } from "../../kit/parts.js";
import { seatName } from "../../kit/phrases.js";
import { sender } from "../../kit/text.js";
import { ask } from "../../shell/session.js";
import { drawStandings } from "../../table/standings.js";
import { makeStage } from "./stage.js";

const FAR = Number.POSITIVE_INFINITY;

/**
 * @param {Py.Outline["rounds"]} rounds
 * @param {(round: number) => void} onRound Told when a step leads into another round.
 */
export function makeReplay(rounds, onRound) {
  let [round, step] = [0, 0];
  const stage = makeStage();
  const ending = stage.root.appendChild(el("div.replay-final"));
  const others = el("div.replay-others");
  const slider = el("input", { type: "range", min: 0, "aria-label": t("replay.position") });
  slider.oninput = () => show(round, slider.valueAsNumber);
  const reveal = toggle("reveal", t("replay.reveal"), null, false, async () => {
    await show(round, step);
    others.scrollIntoView({ block: "nearest" });
  });
  const lastStep = (at = round) => rounds[at].moves.length - (rounds[at].final ? 0 : 1);

  /** From either end of a round, a step goes on into the round beside it. */
  function stepBy(/** @type {number} */ by) {
    const beside = round + Math.sign(by);
    if (step !== (by > 0 ? lastStep() : 0) || !rounds[beside]) return show(round, step + by);
    onRound(beside);
    return show(beside, by === 1 || by < -1 ? 0 : FAR);
  }

  /** @type {(index: number, wanted?: number) => Promise<void>} The step is kept within the round. */
  async function show(index, wanted = 0) {
    const { finished, moves, final } = rounds[index];
    const at = Math.max(0, Math.min(wanted, lastStep(index)));
    const isNextStep = index === round && at === step + 1;
    [round, step] = [index, at];
    Object.assign(slider, { max: lastStep(), value: at });
    reveal.root.hidden = !finished;

    const moment = { round, step: Math.min(at, moves.length - 1), reveal: reveal.isOn() };
    const picture = await stage.show(moment, isNextStep);
    if (!picture) return;
    const { table, hands } = picture;
    const hasEnded = final && at === moves.length;
    root.dataset.step = String(at);
    fill(ending, hasEnded && finalStandings(final));
    stage.root.classList.toggle("has-ended", Boolean(hasEnded));
    const rows = (hands ?? []).map((hand, seat) =>
      el("div", el("b", seatName(table, seat)), hand.length > 0 && cardRow(hand, "small")),
    );
    fill(
      others,
      rows.filter((_, seat) => seat !== table.viewer),
    );
  }

  const [first, previous, next, last] = Object.entries({
    first: -FAR,
    previous: -1,
    next: 1,
    last: FAR,
  }).map(([icon, by]) => iconButton(icon, t(`replay.${icon}`), () => stepBy(by)));
  const controls = el("div.replay-controls", first, previous, slider, next, last);
  const root = el("div#replay", stage.root, controls, reveal.root, others);
  replaySender().then((sending) => sending && root.append(sending));
  return { root, show };
}

/** The link is made ahead, since a share sheet opens only while the tap still counts. */
async function replaySender() {
  const { fragment } = await ask("link_to_replay");
  if (!fragment) return null;
  const sending = sender("replay", () => ({ text: t("share.replay.text"), fragment }), "");
  return el("div", sending, note(t("share.replay.about")));
}

/** @param {Py.Standings} final */
function finalStandings(final) {
  const { results, table } = final;
  const n = (results?.standings.indexOf(table.viewer) ?? 0) + 1;
  const headline = el("b", t("replay.final", { who: seatName(table, table.viewer), n }));
  return [el("p", { role: "status" }, headline), drawStandings(final, true)];
}

// The road from the back alley up to the mansion.

import { Dialog, FOCUS } from "../../kit/dialog.js";
import { button, el, spoken, svg } from "../../kit/dom.js";
import { joined, t } from "../../kit/i18n.js";
import { portrait } from "../../kit/portrait.js";
import { ask } from "../../shell/session.js";
import { openCard } from "./card.js";
import { openEnding } from "./ending.js";
import { scene, starMark, tableName } from "./parts.js";
import { openPrizes } from "./prizes.js";

export async function openMap() {
  const journey = await ask("journey");
  const { stops, at, stars } = journey;
  const next = stops.at(at);
  const onward = next ? () => openCard(next, at) : openEnding;
  const label = next ? t("journey.go", { table: tableName(next.id) }) : t("journey.ending.open");
  const road = el(
    "ol.road.lacquer",
    stops.map((stop, number) => drawStop(journey, stop, number)),
  );
  new Dialog("journey", t("menu.journey.name"), road, [
    button(
      "#prizes.button",
      () => openPrizes(journey),
      [starMark({ is_earned: true }), t("journey.stars", { n: stars, of: 3 * stops.length })],
      el("small", t("journey.prizes.title")),
    ),
    button("#journey-onward.button.primary", onward, FOCUS, label),
  ]);
  const findTraveller = () => road.querySelector(".traveller")?.scrollIntoView({ block: "center" });
  findTraveller();
  // A phone that is turned would otherwise show another stretch of the road.
  new ResizeObserver(findTraveller).observe(road);
}

/** @type {(journey: Py.Journey, stop: Py.Stop, number: number) => HTMLElement} */
function drawStop({ at, title, stops }, stop, number) {
  const { id, state, host, stars } = stop;
  const earned = stars.filter((star) => star.is_earned).length;
  const about = [t("journey.stars_here", { n: earned }), t(`journey.state.${state}`)];
  const isHere = number === Math.min(at, stops.length - 1);
  const stretch = svg(
    "svg.stretch",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
    [".bed", ".steps"].map((layer) => svg(`path${layer}`, { d: "M0 100C0 30 100 70 100 0" })),
  );
  return el(
    "li",
    { "data-state": state, "data-passed": number < at },
    [scene(number), stretch],
    button(
      ".stop",
      () => openCard(stop, number),
      { "data-table": id, disabled: state === "closed", "aria-current": isHere && "step" },
      portrait(host, null, number < at ? "happy" : "calm"),
      [el("b", tableName(id)), el("span.earnings", stars.map(starMark))],
      spoken(joined("dot", about)),
    ),
    isHere && el("span.traveller", portrait(null, title, at ? "happy" : "calm")),
  );
}

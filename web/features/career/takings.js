// What a match has earned, on its last sheet.

import { el } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { stationName, wayOn } from "./station.js";

/** @param {Py.Takings} takings */
export function drawTakings(takings) {
  const { earned, has_risen, station } = takings;
  return el(
    "p#takings",
    el("strong", t("career.earned", { n: earned })),
    has_risen
      ? el("b.risen", t("career.risen", { station: stationName(station) }))
      : el("span", wayOn(takings)),
  );
}

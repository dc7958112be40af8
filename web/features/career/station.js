// How a station looks, and what it is called.

import { svg } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { bust } from "../../kit/portrait.js";

const COIN = { width: 16, height: 4 };
/** The stacks, from the left. Each starts at this step, and gains a coin with every later one. */
const STACKS = [7, 4, 1, 2, 5];

export const stationName = (/** @type {Py.Station} */ { name }) => t(`career.station.${name}`);

export const roomName = (/** @type {Py.Station} */ { room, step }) =>
  t(step ? `journey.table.${room}.name` : "career.first_room");

/** @param {Py.Wealth} wealth */
export const wayOn = ({ fortune, next }) =>
  next
    ? t("career.to_next", { station: stationName(next), n: next.fortune - fortune })
    : t("career.top");

/** @param {Py.Station} station The person, dressed for it. */
export function figureAt({ name, step, dress }) {
  const figure = bust(null, dress, step ? "calm" : "weary");
  figure.dataset.station = name;
  return figure;
}

/** @param {Py.Station} station The gold on the table before them. */
export function hoardAt({ step }) {
  const coins = STACKS.flatMap((start, stack) =>
    Array.from({ length: step - start + 1 }, (_, level) => {
      const x = 1 + stack * (COIN.width + 1) + (level % 3) * 0.6;
      return svg("rect", { ...COIN, x, y: 40 - level * COIN.height, rx: 2 });
    }),
  );
  return svg("svg.hoard", { viewBox: "0 0 88 45", "aria-hidden": true }, coins);
}

// The person in their room, with their fortune, and the stations that they have yet to climb.

import { tiles } from "../../kit/charts.js";
import { button, el, setAria } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { note } from "../../kit/parts.js";
import { changeSettings, settings } from "../../shell/settings.js";
import { send } from "../../table/flow.js";
import { figureAt, hoardAt, roomName, stationName, wayOn } from "./station.js";

/** @param {Py.Career} career */
export function drawCareer(career) {
  const { fortune, station, next, matches, rounds_won, revolutions } = career;
  const way = wayOn(career);
  const climb = next && { max: next.fortune - station.fortune, value: fortune - station.fortune };
  const signboard = el(
    "div.signboard",
    el("h3", stationName(station)),
    el(
      "p.fortune",
      el("small", t("career.fortune")),
      el("b", { "data-figure": "fortune" }, String(fortune)),
      el("small", t("career.unit")),
    ),
    climb && el("progress", climb, { "aria-label": way }),
    el("small", way),
  );
  return el(
    "div#career",
    el("div.estate", { "data-room": station.room }, figureAt(station), hoardAt(station), signboard),
    tiles("career", {
      matches: String(matches),
      rounds_won: String(rounds_won),
      revolutions: String(revolutions),
    }),
  );
}

/** @param {Py.Career} career A tap on one that is reached moves the plain table to its room. */
export function drawStations({ station: reached, stations }) {
  const doors = stations.map((station) => {
    const isReached = station.step <= reached.step;
    return button(
      ".station",
      () => moveTo(station.room),
      { "data-room": station.room, "aria-pressed": station.room === settings.room },
      { disabled: !isReached },
      el("span.view", figureAt(station)),
      el("b", stationName(station)),
      el("small", isReached ? roomName(station) : t("career.amount", { n: station.fortune })),
    );
  });
  const moveTo = (/** @type {string} */ room) => {
    changeSettings({ room: /** @type {typeof settings.room} */ (room) });
    for (const door of doors) setAria(door, "pressed", door.dataset.room === room);
    return send("show");
  };
  return el(
    "section#stations",
    el("h3", t("career.stations")),
    note(t("career.about")),
    el("div", doors),
  );
}

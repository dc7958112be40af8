// The end of the road: the person is crowned at dawn, and the whole cast has a last word.

import { Dialog } from "../../kit/dialog.js";
import { button, el, setVariables } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { mayMove } from "../../kit/motion.js";
import { portrait } from "../../kit/portrait.js";
import { ask } from "../../shell/session.js";
import { settings } from "../../shell/settings.js";
import { goldLeaf } from "../../table/scenes/moments.js";
import { playTune } from "../../table/scenes/sound.js";
import { saying, scene, starMark } from "./parts.js";

export async function openEnding() {
  const { stops, stars } = await ask("journey");
  const most = 3 * stops.length;
  const farewells = [...new Set(stops.map((stop) => stop.host))].map((host, turn) =>
    setVariables(saying(host, t(`journey.farewell.${host}`), "happy"), { turn }),
  );
  const content = el(
    "div.ending.lacquer",
    el("div.dawn", scene(stops.length - 1), portrait(null, "tycoon", "happy")),
    el("h3", el("small", t("journey.ending.from")), t("journey.ending.to")),
    el("p", t("journey.ending.story")),
    farewells,
    el("p.tally", starMark({ is_earned: true }), t("journey.stars", { n: stars, of: most })),
    el("p", t(`journey.ending.${stars < most ? "more" : "all"}`)),
    el("div.leaves", { "aria-hidden": true }, mayMove() && goldLeaf("match")),
  );
  const close = button(".button.primary", () => dialog.close(), t("journey.ending.close"));
  /** @type {Dialog} */
  const dialog = new Dialog("ending", t("journey.ending.title"), content, close);
  if (settings.sound) playTune("champion");
}

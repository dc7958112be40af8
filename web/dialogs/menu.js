// The one menu, which keeps everything but the game off the first screen.

/** @import { App } from "../main.js" */

import { choose } from "../ui/dialog.js";
import { byId, el } from "../ui/dom.js";
import { showGuide } from "../ui/guide.js";
import { t } from "../ui/i18n.js";
import { openHistory } from "./history.js";
import { startLesson } from "./lesson.js";
import { openLog } from "./log.js";
import { openOptions } from "./options.js";
import { openPuzzles } from "./puzzles.js";
import { openRecords } from "./records.js";
import { startDailyMatch, startNewMatch } from "./restart.js";

/** @type {Record<string, (app: App) => unknown>} */
const ITEMS = {
  new_match: startNewMatch,
  daily: startDailyMatch,
  puzzles: openPuzzles,
  log: openLog,
  records: openRecords,
  history: openHistory,
  options: openOptions,
  lesson: startLesson,
  guide: showGuide,
};
const WITHOUT_ENGINE = ["options", "guide"];

/** @param {App} app */
export async function openMenu(app) {
  const names = app.flow.frame ? Object.keys(ITEMS) : WITHOUT_ENGINE;
  const draw = (/** @type {string} */ name) => [
    el("span", {}, el("b", {}, t(`menu.${name}.name`)), el("small", {}, t(`menu.${name}.about`))),
  ];
  const note = byId("offline-status").textContent ?? "";
  const chosen = await choose("menu", t("menu.title"), names, draw, { note });
  if (chosen) await ITEMS[chosen](app);
}

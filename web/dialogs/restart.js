// The ways to a new match. Each asks first if that would cost the person anything.

/** @import { Values } from "../app/settings.js" */
/** @import { App } from "../main.js" */

import { choose, closeDialogs, confirm } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { notify } from "../ui/notices.js";
import { levelName } from "../ui/phrases.js";

/**
 * @param {App} app
 * @param {Partial<Values>} [changes] Settings that take effect only if the match restarts.
 */
export async function startNewMatch(app, changes) {
  if (!(await mayRestart(app))) return;
  closeDialogs();
  if (changes) app.settings.change(changes);
  await app.flow.start();
}

/** @param {App} app */
export async function startDailyMatch(app) {
  const { stake, daily } = await app.ask("lobby", { now: Date.now() });
  closeDialogs();
  if (daily === "playing" && !app.flow.frame?.practice) return notify("daily_in_play");
  await app.flow.startDaily();
  if (stake && daily !== "playing") notify("waiting");
}

/** @param {App} app */
export async function openLevels(app) {
  const current = app.flow.frame?.match.level;
  const draw = (/** @type {string} */ level) => [
    el("span", {}, el("b", {}, levelName(level)), el("small", {}, t(`level.${level}.about`))),
  ];
  const levels = app.flow.catalogue?.levels ?? [];
  const extras = { current, note: t("level.note") };
  const level = await choose("level", t("level.title"), levels, draw, extras);
  if (level === current) app.settings.change({ level });
  else if (level) await changeLevel(app, level);
}

/**
 * The day's match starts at once, so its level can be changed until the person's first move.
 * @param {App} app
 * @param {string} level
 */
async function changeLevel(app, level) {
  const { daily, has_moved } = await app.ask("lobby", { now: Date.now() });
  if (daily !== "playing" || has_moved) return startNewMatch(app, { level });
  if (!(await confirm("daily_level"))) return;
  app.settings.change({ level });
  await app.flow.follow(app.ask("change_level", { level }), "dealt");
}

/** @param {App} app */
async function mayRestart(app) {
  const warning = await restartWarning(app);
  return !warning || confirm("restart", warning);
}

/**
 * What a new match would cost, if anything.
 * @param {App} app
 */
export async function restartWarning({ ask }) {
  const { stake, daily } = await ask("lobby", { now: Date.now() });
  const cost = stake === "try" && daily === "playing" ? "daily" : stake;
  return cost && el("p", {}, t(`confirm.restart.${cost}`));
}

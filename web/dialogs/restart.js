// The ways to a new match. Python asks first if that would cost the person anything.

/** @import { App } from "../main.js" */

import { choose, closeDialogs } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { notify } from "../ui/notices.js";
import { levelName } from "../ui/phrases.js";

/**
 * @param {App} app
 * @param {{rules?: object}} [changes] Rules that become the usual ones, if the match restarts.
 */
export async function startNewMatch({ ask, flow }, { rules } = {}) {
  await flow.follow(ask("start", { rules, are_usual: Boolean(rules) }), "dealt");
  closeDialogs();
}

/** @param {App} app */
export async function startDailyMatch({ ask, flow }) {
  const { stake, daily } = await ask("lobby");
  closeDialogs();
  if (daily === "playing" && !flow.frame?.practice) return notify("daily_in_play");
  await flow.follow(ask("start_daily"), "dealt");
  if (stake && daily !== "playing") notify("waiting");
}

/** @param {App} app */
export async function openLevels({ ask, flow, settings }) {
  const current = flow.frame?.match.level;
  const draw = (/** @type {string} */ level) => [
    el("span", {}, el("b", {}, levelName(level)), el("small", {}, t(`level.${level}.about`))),
  ];
  const extras = { current, note: t("level.note") };
  const level = await choose("level", t("level.title"), flow.catalogue?.levels ?? [], draw, extras);
  if (level === current) settings.change({ level });
  else if (level) await flow.follow(ask("change_level", { level }), "dealt");
}

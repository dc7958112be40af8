// The one menu, which keeps everything but the game off the first screen.

/** @import { Lobby, Waiting } from "../engine/rivalry.js" */
/** @import { App } from "../main.js" */

import { dayName } from "../ui/days.js";
import { Dialog } from "../ui/dialog.js";
import { button, byId, el, fill, iconButton } from "../ui/dom.js";
import { showGuide } from "../ui/guide.js";
import { t } from "../ui/i18n.js";
import { dailyName, targetText } from "../ui/occasion.js";
import { points } from "../ui/phrases.js";
import { rankName } from "../ui/rank.js";
import { openCalendar } from "./calendar.js";
import { openHistory } from "./history.js";
import { startLesson } from "./lesson.js";
import { askForLink } from "./links.js";
import { openLog } from "./log.js";
import { openOptions } from "./options.js";
import { openPuzzles } from "./puzzles.js";
import { openRecords } from "./records.js";
import { startDailyMatch, startNewMatch } from "./restart.js";
import { openFriends } from "./share.js";

/**
 * @typedef {object} Item
 * @property {string} option Its name, and by default its description, are under "menu.<option>".
 * @property {(app: App) => unknown} open
 * @property {string} [about]
 * @property {string | false} [badge]
 * @property {string} [waiting] The id of a match, which can also be given up.
 */

const GUIDE = { option: "guide", open: showGuide };
const OPTIONS = { option: "options", open: openOptions };

/** @param {App} app */
export async function openMenu(app) {
  // It opens before Python answers, so that an Escape or a Back right after the tap closes it.
  const dialog = new Dialog("menu", t("menu.title")).show();
  const lobby = app.flow.frame && (await app.ask("lobby"));
  if (!dialog.isOpen) return;
  /** @param {Item} item */
  const draw = ({ option, open, about, badge, waiting }) => {
    const onclick = () => {
      dialog.close();
      return open(app);
    };
    const heading = el("b", {}, t(`menu.${option}.name`));
    const words = [heading, el("small", {}, about ?? t(`menu.${option}.about`))];
    const tag = badge && el("span", { class: "tag" }, badge);
    const item = button(
      { class: "option", "data-option": option, onclick },
      el("span", {}, ...words),
      tag,
    );
    if (!waiting) return item;
    const cross = iconButton("close", t("confirm.give_up.yes"), () => giveUp(app, waiting));
    return el("div", { class: "waiting" }, item, cross);
  };
  const shown = lobby ? groups(app, lobby) : { learn: [GUIDE], options: [OPTIONS] };
  fill(
    dialog.body,
    ...Object.entries(shown).map(([group, items]) =>
      el(
        "section",
        {},
        el("h3", {}, t(`menu.groups.${group}`)),
        el("div", { class: "options" }, ...items.map(draw)),
      ),
    ),
    el("p", { class: "note" }, byId("offline-status").textContent),
  );
  dialog.present(dialog.body.querySelector("button") ?? dialog.body);
}

/**
 * @param {App} app
 * @param {string} id A match that waits.
 */
async function giveUp(app, id) {
  await app.ask("give_up", { match_id: id });
  await app.flow.refresh();
  await openMenu(app);
}

/**
 * @param {App} app
 * @param {Lobby} lobby
 * @returns {Record<string, Item[]>}
 */
function groups({ flow }, { today, daily, streak, rank, waiting }) {
  const hasFriends = flow.frame?.match.has_friends && !flow.frame.practice;
  return {
    play: [
      {
        option: "daily",
        open: daily === "done" ? openCalendar : startDailyMatch,
        about: t(`menu.daily.${daily}`, { day: dayName(today) }),
        badge: streak > 1 && t("daily.in_a_row", { n: streak }),
      },
      ...waiting
        .filter(({ day }) => day !== today)
        .reverse()
        .map(waitingItem),
      ...(hasFriends ? [{ option: "friends", open: openFriends }] : []),
      { option: "new_match", open: (app) => startNewMatch(app) },
      { option: "log", open: openLog },
    ],
    learn: [
      { option: "puzzles", open: openPuzzles },
      { option: "lesson", open: startLesson },
      GUIDE,
    ],
    records: [
      { option: "records", open: openRecords, badge: rankName(rank) },
      { option: "history", open: openHistory },
      { option: "calendar", open: openCalendar },
    ],
    options: [OPTIONS, { option: "link", open: askForLink }],
  };
}

/**
 * @param {Waiting} match
 * @returns {Item}
 */
function waitingItem({ id, day, target, round, rounds, total }) {
  const kind = day ? dailyName(day) : target ? targetText(target) : t("menu.resume.usual");
  return {
    option: "resume",
    open: ({ flow }) => flow.takeUp(id),
    about: [kind, t("table.round", { round, rounds }), points(total)].join(t("list.dot")),
    waiting: id,
  };
}

// The latest matches, each ready to replay, review or share.

/** @import { Result } from "../engine/protocol.js" */
/** @import { App } from "../main.js" */

import { Dialog } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { readFile } from "../ui/files.js";
import { language, t } from "../ui/i18n.js";
import { dailyName } from "../ui/occasion.js";
import { levelName, points, titleName } from "../ui/phrases.js";
import { openShare } from "./share.js";
import { openStudy } from "./study.js";
import { askForText } from "./text.js";

/** @param {App} app */
export async function openHistory(app) {
  const { history } = await app.ask("records");
  const dialog = new Dialog("history", t("menu.history.name"));
  const openFile = async () => {
    const file = await readFile(app.flow.catalogue?.megabytes.match ?? 0);
    if (file !== undefined) await openStudy(app, { file });
  };
  dialog.body.append(
    history.length
      ? el("ul", { class: "history" }, ...history.map((result) => entry(app, result)))
      : el("p", { class: "note" }, t("history.empty")),
  );
  const paste = () => askForText((file) => openStudy(app, { file }));
  dialog.footer.append(
    button({ id: "open-match", onclick: openFile }, t("history.open_file")),
    button({ id: "paste-match", onclick: paste }, t("history.paste")),
  );
  dialog.show();
}

/**
 * @param {App} app
 * @param {Result} result
 */
function entry(app, { id, at, level, seats, title, total, hinted, counted, accuracy, day }) {
  const when = new Date(at).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
  /** @type {(name: string, onclick: () => void) => HTMLElement} */
  const action = (name, onclick) =>
    button({ class: "pill", "data-action": name, onclick }, t(`${name}.title`));
  return el(
    "li",
    {},
    el(
      "p",
      {},
      el("span", { class: "placed", "data-title": title }, titleName(title)),
      el("b", {}, points(total)),
      el("span", {}, `CPU ${levelName(level)}`, t("list.dot"), t("records.seats", { n: seats })),
      day && el("span", { class: "tag", "data-tag": "daily" }, dailyName(day)),
      accuracy !== null && el("span", { class: "tag" }, t("history.accuracy", { n: accuracy })),
      hinted && el("span", { class: "tag", "data-tag": "hinted" }, t("history.hinted")),
      !counted && el("span", { class: "tag", "data-tag": "uncounted" }, t("history.uncounted")),
    ),
    el("small", {}, when),
    el(
      "div",
      { role: "group", "aria-label": when },
      action("replay", () => openStudy(app, { id })),
      action("review", () => openStudy(app, { id }, { mode: "review" })),
      action("share", () => openShare(app, id)),
    ),
  );
}

// The file that carries records and settings to another browser.

/** @import { App } from "../main.js" */

import { readSettings } from "../app/settings.js";
import { confirm, tell } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { readFile, saveFile } from "../ui/files.js";
import { t } from "../ui/i18n.js";
import { askForText, showText } from "./text.js";

/**
 * @param {App} app
 * @param {() => void} onImport
 */
export function backupSection(app, onImport) {
  const { ask, flow, settings, storage } = app;
  /** @param {(stem: string, text: string) => void} deliver */
  const exportBy = (deliver) => async () => {
    const { text } = await ask("export_backup", { settings: settings.document });
    deliver("daifugo-backup", text);
  };
  /** @param {() => Promise<string | undefined>} obtain */
  const importBy = (obtain) => async () => {
    const text = await obtain();
    if (text === undefined) return;
    const outcome = await importBackup(app, text);
    onImport();
    await tell(outcome.title, outcome.text);
  };
  const pickFile = () => readFile(flow.catalogue?.megabytes.backup ?? 0);
  const aside = storage.keptAside();
  const saveAside = () => saveFile("daifugo-unreadable", JSON.stringify(aside, null, 1));
  /** @type {(...buttons: HTMLElement[]) => HTMLElement} */
  const row = (...buttons) => el("div", { class: "buttons" }, ...buttons);
  return [
    el("h3", {}, t("data.title")),
    el("p", { class: "note" }, t("data.about")),
    row(
      button({ id: "export", onclick: exportBy(saveFile) }, t("data.export")),
      button({ id: "import", onclick: importBy(pickFile) }, t("data.import")),
    ),
    el("p", { class: "note" }, t("text.about")),
    row(
      button({ id: "export-text", class: "pill", onclick: exportBy(showText) }, t("text.show")),
      button({ id: "import-text", class: "pill", onclick: importBy(askForText) }, t("text.paste")),
    ),
    Object.keys(aside).length > 0 &&
      row(button({ id: "export-aside", onclick: saveAside }, t("data.export_aside"))),
  ];
}

/**
 * @param {App} app
 * @param {string} text
 */
async function importBackup({ ask, settings, storage }, text) {
  const theirs = readSettings((await ask("check_backup", { text })).settings);
  const { added, damaged } = await ask("import_backup", { text, now: Date.now() });
  const isAdopted =
    settings.differFrom(theirs) && (!settings.areChosen || (await confirm("import_settings")));
  if (isAdopted) settings.change(theirs);
  const outcome = storage.isSaved("records") ? "imported" : "unsaved";
  const sentences = [
    t(`data.${outcome}`, { n: added }),
    damaged && t("data.damaged", { n: damaged }),
    isAdopted && t("data.adopted"),
  ];
  return { title: t(`data.${outcome}_title`), text: sentences.filter(Boolean).join(t("list.gap")) };
}

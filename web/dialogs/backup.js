// The file that carries records and settings to another browser.

/** @import { App } from "../main.js" */

import { tell } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { readFile, saveFile } from "../ui/files.js";
import { t } from "../ui/i18n.js";
import { sentence } from "../ui/sentences.js";
import { askForText, showText } from "./text.js";

/**
 * @param {App} app
 * @param {() => void} onImport
 */
export function backupSection(app, onImport) {
  const { ask, flow, storage } = app;
  /** @param {(stem: string, text: string) => void} deliver */
  const exportBy = (deliver) => async () => {
    const { text } = await ask("export_backup");
    deliver("daifugo-backup", text);
  };
  /** @param {string | undefined} text */
  const take = async (text) => {
    if (text === undefined) return;
    const { lines } = await ask("import_backup", { text });
    onImport();
    await flow.refresh();
    await tell(t("import.title"), lines.map(sentence).join(t("list.gap")));
  };
  const pickFile = async () => take(await readFile(flow.catalogue?.megabytes.backup ?? 0));
  const aside = storage.keptAside();
  /** @param {(stem: string, text: string) => void} deliver */
  const asideBy = (deliver) => () => deliver("daifugo-unreadable", JSON.stringify(aside, null, 1));
  /** @type {(...buttons: HTMLElement[]) => HTMLElement} */
  const row = (...buttons) => el("div", { class: "buttons" }, ...buttons);
  return [
    el("h3", {}, t("data.title")),
    el("p", { class: "note" }, t("data.about")),
    row(
      button({ id: "export", onclick: exportBy(saveFile) }, t("data.export")),
      button({ id: "import", onclick: pickFile }, t("data.import")),
    ),
    el("p", { class: "note" }, t("text.about")),
    row(
      button({ id: "export-text", class: "pill", onclick: exportBy(showText) }, t("text.show")),
      button(
        { id: "import-text", class: "pill", onclick: () => askForText(take) },
        t("text.paste"),
      ),
    ),
    Object.keys(aside).length > 0 &&
      row(
        button({ id: "export-aside", onclick: asideBy(saveFile) }, t("data.export_aside")),
        button({ class: "pill", onclick: asideBy(showText) }, t("text.show")),
      ),
  ];
}

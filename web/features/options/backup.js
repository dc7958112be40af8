// The file that carries all that the person has to another browser.

import { tell } from "../../kit/dialog.js";
import { button, el } from "../../kit/dom.js";
import { readFile, saveFile } from "../../kit/files.js";
import { t } from "../../kit/i18n.js";
import { buttonRow, folded, note } from "../../kit/parts.js";
import { paragraphs } from "../../kit/phrases.js";
import { askForText, showText } from "../../kit/text.js";
import { ask, catalogue } from "../../shell/session.js";
import { keptAside } from "../../shell/storage.js";
import { send } from "../../table/flow.js";

/** @typedef {(deliver: (stem: string, text: string) => void) => () => unknown} Export */

/** @param {() => void} onImport */
export function backupSection(onImport) {
  const aside = keptAside();
  /** @type {Export} */
  const exportBy = (deliver) => async () =>
    deliver("daifugo-backup", (await ask("export_backup")).text);
  /** @type {Export} */
  const asideBy = (deliver) => () => deliver("daifugo-unreadable", JSON.stringify(aside, null, 1));
  /** @param {string} text */
  const take = async (text) => {
    const { lines } = await ask("import_backup", { text });
    onImport();
    await send("show");
    await tell(t("import.title"), paragraphs(lines));
  };
  const byText = buttonRow(
    button("#export-text.pill", exportBy(showText), t("text.show")),
    button("#import-text.pill", () => askForText(take), t("text.paste")),
  );
  return [
    el("h3", t("data.title")),
    note(t("data.about")),
    buttonRow(
      button("#export.button", exportBy(saveFile), t("data.export")),
      button("#import.button", () => readFile(catalogue.megabytes.backup, take), t("data.import")),
    ),
    folded(t("text.about"), byText),
    Object.keys(aside).length > 0 &&
      buttonRow(
        button("#export-aside.button", asideBy(saveFile), t("data.export_aside")),
        button(".pill", asideBy(showText), t("text.show")),
      ),
  ];
}

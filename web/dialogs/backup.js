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
  /** @param {string | undefined} text */
  const take = async (text) => {
    if (text === undefined) return;
    const outcome = await importBackup(app, text);
    onImport();
    await flow.refresh();
    await tell(outcome.title, outcome.text);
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

/**
 * @param {App} app
 * @param {string} text
 */
async function importBackup({ ask, settings, storage }, text) {
  const checked = await ask("check_backup", { text, rule_sets: settings.ruleSets });
  const theirs = readSettings(checked.settings);
  const { added, damaged, puzzles } = await ask("import_backup", { text, now: Date.now() });
  const newSets = checked.rule_sets.added;
  if (newSets.length) settings.changeRuleSets([...settings.ruleSets, ...newSets]);
  const ofSets = Object.entries({ ...checked.rule_sets, added: newSets.length })
    .filter(([, n]) => n > 0)
    .map(([what, n]) => t(`my_rules.import.${what}`, { n }));
  const changed = ["records", ...(newSets.length ? ["settings"] : []), "puzzles", "friends"];
  if (!changed.every((name) => storage.isSaved(name))) {
    const sentences = [...ofSets, t(added ? "data.unsaved" : "data.unsaved_rest", { n: added })];
    return { title: t("data.unsaved_title"), text: sentences.join(t("list.gap")) };
  }
  const isAdopted =
    settings.differFrom(theirs) && (!settings.areChosen || (await confirm("import_settings")));
  if (isAdopted) settings.change(theirs);
  const sentences = [
    added && t("data.imported", { n: added }),
    damaged && t("data.damaged", { n: damaged }),
    puzzles && t("puzzle.imported", { n: puzzles }),
    ...ofSets,
    isAdopted && t("data.adopted"),
  ];
  const report = sentences.filter(Boolean).join(t("list.gap"));
  return { title: t("data.imported_title"), text: report || t("data.imported", { n: 0 }) };
}

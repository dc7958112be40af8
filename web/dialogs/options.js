// Options, and the file that carries records and settings.

/** @import { App } from "../main.js" */
import { LANGUAGES, language, t } from "../i18n.js";
import { readSettings } from "../settings.js";
import { segmented, toggle } from "../ui/controls.js";
import { Dialog, tell } from "../ui/dialog.js";
import { button, el, fill } from "../ui/dom.js";
import { readFile, saveFile } from "../ui/files.js";
import { playTune } from "../ui/sound.js";

const BACKUP_MEGABYTES = 5;

/** @param {App} app */
export function openOptions(app) {
  const dialog = new Dialog("options", "");
  /** @param {string} [focus] A selector for the control that had the focus. */
  const draw = (focus) => {
    dialog.heading.textContent = t("menu.options.name");
    fill(
      dialog.body,
      ...preferences(app, draw),
      ...(app.match.frame ? dataSection(app, draw) : []),
    );
    if (focus) /** @type {HTMLElement | null} */ (dialog.body.querySelector(focus))?.focus();
  };
  draw();
  dialog.show().closed.then(() => app.match.passIfStuck());
}

/**
 * @param {App} app
 * @param {(focus: string) => void} redraw
 */
function preferences({ settings }, redraw) {
  const switches = /** @type {const} */ (["auto_pass", "sound"]).map((name) => {
    const about = [t(`options.${name}.about`)];
    const control = toggle(name, t(`options.${name}.name`), about, (isOn) => {
      settings.change({ [name]: isOn });
      if (name === "sound" && isOn) playTune("dealt");
    });
    control.set(settings.values[name]);
    return control.root;
  });
  const nameOf = (/** @type {string} */ code) => t(`options.languages.${code}`);
  const languages = segmented(t("options.language"), LANGUAGES, nameOf, (code) => {
    settings.change({ language: code });
    redraw(`[data-value="${code}"]`);
  });
  languages.set(language());
  for (const each of languages.root.querySelectorAll("button"))
    each.lang = each.dataset.value ?? "";
  return [...switches, el("h3", {}, t("options.language")), languages.root];
}

/**
 * @param {App} app
 * @param {(focus: string) => void} redraw
 */
function dataSection({ ask, settings, storage }, redraw) {
  const exportAll = async () => {
    const { text } = await ask("export_backup", { settings: settings.document });
    saveFile("daifugo-backup", text);
  };
  const importAll = async () => {
    const text = await readFile(BACKUP_MEGABYTES);
    if (text === undefined) return;
    const values = readSettings((await ask("check_backup", { text })).settings);
    const { added } = await ask("import_backup", { text });
    settings.change(values);
    redraw("#import");
    await tell(t("data.imported_title"), t("data.imported", { n: added }));
  };
  const aside = storage.keptAside();
  const saveAside = () => saveFile("daifugo-unreadable", JSON.stringify(aside, null, 1));
  return [
    el("h3", {}, t("data.title")),
    el("p", { class: "note" }, t("data.about")),
    el(
      "div",
      { class: "buttons" },
      button({ id: "export", onclick: exportAll }, t("data.export")),
      button({ id: "import", onclick: importAll }, t("data.import")),
    ),
    Object.keys(aside).length > 0 &&
      el(
        "div",
        { class: "buttons" },
        button({ id: "export-aside", onclick: saveAside }, t("data.export_aside")),
      ),
  ];
}

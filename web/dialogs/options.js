// The options.

/** @import { Values } from "../app/settings.js" */
/** @import { App } from "../main.js" */

import { segmented, toggle } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { el, fill } from "../ui/dom.js";
import { LANGUAGES, language, t } from "../ui/i18n.js";
import { FACES, portrait } from "../ui/portrait.js";
import { playTune } from "../ui/sound.js";
import { backupSection } from "./backup.js";
import { nameField } from "./friends.js";

/** @type {Values["deck"][]} */
const DECKS = ["four_colours", "classic"];

/** @param {App} app */
export function openOptions(app) {
  const dialog = new Dialog("options", "");
  /** @param {string} [focus] A selector for the control that had the focus. */
  const draw = (focus) => {
    dialog.heading.textContent = t("menu.options.name");
    fill(
      dialog.body,
      ...preferences(app, draw),
      ...(app.flow.frame ? backupSection(app, () => draw("#import")) : []),
    );
    if (focus) /** @type {HTMLElement | null} */ (dialog.body.querySelector(focus))?.focus();
  };
  draw();
  dialog.show().closed.then(() => app.flow.passIfStuck());
}

/**
 * @param {App} app
 * @param {(focus: string) => void} redraw
 */
function preferences(app, redraw) {
  const { settings } = app;
  const name = nameField(app);
  const switches = /** @type {const} */ (["sound", "auto_pass", "sort_by_strength", "strip"]).map(
    (name) => {
      const about = [t(`options.${name}.about`)];
      const control = toggle(name, t(`options.${name}.name`), about, (isOn) => {
        settings.change({ [name]: isOn });
        if (name === "sound" && isOn) playTune("dealt");
      });
      control.set(settings.values[name]);
      return control.root;
    },
  );
  const nameOf = (/** @type {string} */ code) => t(`options.languages.${code}`);
  const languages = segmented(t("options.language"), LANGUAGES, nameOf, (code) => {
    settings.change({ language: code });
    redraw(`[data-value="${code}"]`);
  });
  languages.set(language());
  for (const each of languages.root.querySelectorAll("button"))
    each.lang = each.dataset.value ?? "";

  const faces = segmented(
    t("options.face"),
    FACES,
    (face) => t(`options.faces.${face}`),
    (face) => settings.change({ face }),
  );
  faces.set(settings.values.face);
  faces.root.className = "faces";
  for (const [index, each] of [...faces.root.children].entries())
    each.prepend(portrait(FACES[index]));

  const decks = segmented(
    t("options.deck"),
    DECKS,
    (deck) => t(`options.decks.${deck}`),
    (deck) => settings.change({ deck }),
  );
  decks.set(settings.values.deck);
  return [
    name,
    name && el("p", { class: "note" }, t("friends.name_about")),
    el("h3", {}, t("options.face")),
    faces.root,
    ...switches,
    el("h3", {}, t("options.deck")),
    decks.root,
    el("h3", {}, t("options.language")),
    languages.root,
  ];
}

// The options.

import { CHOICES } from "../../engine/choices.js";
import { segmented, toggle } from "../../kit/controls.js";
import { Dialog } from "../../kit/dialog.js";
import { button, el, fill, focusOn } from "../../kit/dom.js";
import { actions } from "../../kit/features.js";
import { LANGUAGES, language, t } from "../../kit/i18n.js";
import { buttonRow, note } from "../../kit/parts.js";
import { portrait } from "../../kit/portrait.js";
import { changeSettings, settings } from "../../shell/settings.js";
import { frame } from "../../table/flow.js";
import { setMusic, setSound } from "../../table/preferences.js";
import { nameField } from "../friends/index.js";
import { backupSection } from "./backup.js";
import en from "./locales/en.js";
import ja from "./locales/ja.js";

/** @type {Record<string, (isOn: boolean) => void>} The switches that do more than change. */
const SETTERS = { sound: setSound, music: setMusic };
const SWITCHES = /** @type {const} */ ([
  "sound",
  "music",
  "auto_pass",
  "ask_before_hint",
  "sort_by_strength",
  "strip",
]);

function openOptions() {
  /** @param {string} focus A selector for the control that had the focus. */
  const redraw = (focus) => {
    dialog.heading.textContent = t("menu.options.name");
    fill(dialog.body, draw());
    focusOn(dialog.body.querySelector(focus));
  };
  const link = () => button("#open-link.button", () => actions.link(), t("menu.link.name"));
  const draw = () => [
    frame && [nameField(), note(t("friends.name_about")), buttonRow(link())],
    preferences(redraw),
    frame && backupSection(() => redraw("#import")),
  ];
  const dialog = new Dialog("options", t("menu.options.name"), draw());
}

/** @param {(focus: string) => void} redraw */
function preferences(redraw) {
  /** @type {(name: string, values: readonly string[], chosen: string) => HTMLElement} */
  const choice = (name, values, chosen) => {
    const nameOf = (/** @type {string} */ value) => t(`options.${name}s.${value}`);
    const pick = (/** @type {string} */ value) => {
      changeSettings({ [name]: value });
      if (name === "language") redraw(`[data-value="${value}"]`);
    };
    return segmented(t(`options.${name}`), values, nameOf, pick, chosen).root;
  };
  const switches = SWITCHES.map((name) => {
    const set = SETTERS[name] ?? ((/** @type {boolean} */ on) => changeSettings({ [name]: on }));
    return toggle(name, t(`options.${name}.name`), t(`options.${name}.about`), settings[name], set)
      .root;
  });
  const faces = Object.assign(choice("face", CHOICES.face, settings.face), { className: "faces" });
  for (const each of faces.querySelectorAll("button"))
    each.prepend(portrait(each.dataset.value ?? ""));
  const languages = choice("language", LANGUAGES, language);
  for (const each of languages.querySelectorAll("button")) each.lang = each.dataset.value ?? "";
  return [
    [el("h3", t("options.face")), faces, switches],
    [el("h3", t("options.deck")), choice("deck", CHOICES.deck, settings.deck)],
    [el("h3", t("options.language")), languages],
  ];
}

/** @type {Feature} */
export default { words: [{ ja, en }], actions: { options: openOptions } };

// The settings that the page needs before Python has started. Python checks and mends the document.

import { CHOICES } from "../engine/choices.js";
import { setLanguage } from "../kit/i18n.js";
import * as storage from "./storage.js";

/** @typedef {{[Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number]} & {name: string}} Settings */

const HEADER = { format: "daifugo-settings", version: 1 };

export const settings = /** @type {Settings} */ ({});

/** @type {(() => void)[]} */
const listeners = [];
export const onSettings = (/** @type {() => void} */ listener) => listeners.push(listener);

storage.onChangeElsewhere("settings", loadSettings);

export function loadSettings() {
  const stored = readable() ?? {};
  for (const [name, allowed] of Object.entries(CHOICES)) {
    Object.assign(settings, {
      [name]: allowed.find((each) => each === stored[name]) ?? allowed[0],
    });
  }
  settings.name = typeof stored.name === "string" ? stored.name : "";
  setLanguage(settings.language);
  for (const listener of listeners) listener();
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  const stored = readable();
  if (!stored && storage.read("settings") !== null) storage.keepAside("settings");
  storage.write({ settings: JSON.stringify({ ...HEADER, ...stored, ...changes }) });
  loadSettings();
}

function readable() {
  const stored = storage.readJson("settings");
  return stored?.format === HEADER.format && stored.version === HEADER.version ? stored : null;
}

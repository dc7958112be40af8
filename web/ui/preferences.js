// The settings that have a control on the first screen, or that change its look.

/** @import { Settings, Values } from "../app/settings.js" */
import { byId } from "./dom.js";
import { notify } from "./notices.js";
import { playTune } from "./sound.js";

/** @param {Settings} settings */
export function wirePreferences(settings) {
  for (const each of byId("speed").querySelectorAll("button")) {
    const speed = /** @type {Values["speed"]} */ (each.dataset.speed);
    each.addEventListener("click", () => settings.change({ speed }));
  }
  byId("sound").addEventListener("click", () => {
    settings.change({ sound: !settings.values.sound });
    if (settings.values.sound) playTune("dealt");
  });
  byId("hide-strip").addEventListener("click", () => {
    settings.change({ strip: false });
    notify("strip_hidden");
  });
}

/** @param {Values} values */
export function showPreferences({ speed, sound, strip, deck, face }) {
  for (const each of byId("speed").querySelectorAll("button")) {
    each.setAttribute("aria-pressed", String(each.dataset.speed === speed));
  }
  byId("sound").setAttribute("aria-pressed", String(sound));
  Object.assign(document.documentElement.dataset, { strip, deck, portrait: face });
}

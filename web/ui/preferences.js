// The settings that have a control on the first screen, or that change its look.

/** @import { Settings, Values } from "../app/settings.js" */
import { byId } from "./dom.js";

/** @param {Settings} settings */
export function wirePreferences(settings) {
  for (const each of byId("speed").querySelectorAll("button")) {
    const speed = /** @type {Values["speed"]} */ (each.dataset.speed);
    each.addEventListener("click", () => settings.change({ speed }));
  }
}

/** @param {Values} values */
export function showPreferences({ speed, deck, face }) {
  for (const each of byId("speed").querySelectorAll("button")) {
    each.setAttribute("aria-pressed", String(each.dataset.speed === speed));
  }
  Object.assign(document.documentElement.dataset, { deck, portrait: face });
}

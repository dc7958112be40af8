// What the features have plugged in, so that neither the table nor another feature need import them.

import { addWords } from "./i18n.js";

/** @type {Required<Feature>["actions"]} */
export const actions = {};
/** @type {Required<Feature>["activities"]} */
export const activities = {};
/** @type {Required<Feature>["sheetParts"]} */
export const sheetParts = {};

/** @param {Feature[]} features */
export function install(features) {
  for (const feature of features) {
    feature.words.forEach(addWords);
    Object.assign(actions, feature.actions);
    Object.assign(activities, feature.activities);
    Object.assign(sheetParts, feature.sheetParts);
  }
  for (const feature of features) feature.start?.();
}

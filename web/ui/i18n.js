// The words. A locale is a tree of texts, with {name} for a value and {n|one|many} for a plural.

/** @import { Params } from "../engine/protocol.js" */

import en from "../locales/en.js";
import ja from "../locales/ja.js";
import { setText } from "./dom.js";

/** @type {Record<string, object>} */
const LOCALES = { ja, en };
export const LANGUAGES = Object.keys(LOCALES);

let current = "ja";

export function language() {
  return current;
}

/**
 * @param {string} key Such as "rule.eight_cut.name".
 * @param {Params} [params]
 */
export function t(key, params = {}) {
  const node = lookUp(key);
  if (typeof node !== "string") throw new Error(`No ${current} text for ${key}`);
  return node.replace(/\{(\w+)(?:\|(\w*)\|(\w*))?\}/g, (_, name, one, many) => {
    if (one === undefined) return String(params[name]);
    return params[name] === 1 ? one : many;
  });
}

export const hasText = (/** @type {string} */ key) => typeof lookUp(key) === "string";

/** @param {string} key */
function lookUp(key) {
  /** @type {any} */
  let node = LOCALES[current];
  for (const part of key.split(".")) node = node?.[part];
  return /** @type {unknown} */ (node);
}

/**
 * Switch language, and retranslate the static page.
 * @param {string | null} chosen Null for the first of the browser's languages that we have.
 */
export function setLanguage(chosen) {
  const wanted = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  current = chosen ?? wanted.find((code) => LANGUAGES.includes(code)) ?? "en";
  document.documentElement.lang = current;
  for (const node of document.querySelectorAll("[data-t], [data-t-label], [data-language]")) {
    const { dataset } = /** @type {HTMLElement} */ (node);
    if (dataset.t) setText(node, t(dataset.t));
    if (dataset.tLabel) node.setAttribute("aria-label", t(dataset.tLabel));
    if (dataset.language) node.toggleAttribute("hidden", dataset.language !== current);
  }
}

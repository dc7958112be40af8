// The words. A locale is a tree of texts, with {name} for a value and {n|one|many} for a plural.

import { setText } from "./dom.js";

/** @type {Record<string, Record<string, string>>} By language, and then by key. */
const texts = { ja: {}, en: {} };
export const LANGUAGES = Object.keys(texts);

export let language = "ja";

/** @param {Record<string, Words>} locales A tree for each language. */
export function addWords(locales) {
  /** @type {(tree: Words | string[], prefix?: string) => [string, string][]} */
  const flat = (tree, prefix = "") =>
    Object.entries(tree).flatMap(([name, node]) =>
      typeof node === "string" ? [[prefix + name, node]] : flat(node, `${prefix}${name}.`),
    );
  for (const code of LANGUAGES) Object.assign(texts[code], Object.fromEntries(flat(locales[code])));
}

/**
 * @param {string} key Such as "rule.eight_cut.name".
 * @param {Record<string, unknown>} [params]
 */
export function t(key, params = {}) {
  if (!hasText(key)) throw new Error(`No ${language} text for ${key}`);
  return texts[language][key].replace(/\{(\w+)(?:\|(\w*)\|(\w*))?\}/g, (_, name, one, many) => {
    if (one === undefined) return String(params[name]);
    return params[name] === 1 ? one : many;
  });
}

export const hasText = (/** @type {string} */ key) => Object.hasOwn(texts[language], key);

/** The text under the first of these keys that has one. */
export const firstText = (/** @type {string[]} */ ...keys) => t(keys.find(hasText) ?? keys[0]);

export const keysLike = (/** @type {RegExp} */ pattern) =>
  Object.keys(texts.ja).filter((key) => pattern.test(key));

/** A text in each language that has it. */
export const inEveryLanguage = (/** @type {string} */ key) =>
  LANGUAGES.flatMap((code) => texts[code][key] ?? []);

/**
 * @param {"comma" | "and" | "dot" | "gap"} by
 * @param {unknown[]} parts Those that are falsy are left out. A 。 brings its own space.
 */
export const joined = (by, parts) =>
  parts
    .filter(Boolean)
    .join(t(`list.${by}`))
    .replaceAll("。 ", "。");

/** Two names with an "and", and more with commas. */
export const listed = (/** @type {string[]} */ names) =>
  joined(names.length > 2 ? "comma" : "and", names);

/**
 * Switch language, and retranslate the static page.
 * @param {string | null} chosen Null for the first of the browser's languages that we have.
 */
export function setLanguage(chosen) {
  const wanted = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  language = chosen ?? wanted.find((code) => LANGUAGES.includes(code)) ?? "en";
  document.documentElement.lang = language;
  for (const node of document.querySelectorAll("[data-t], [data-t-label], [data-language]")) {
    const { dataset } = /** @type {HTMLElement} */ (node);
    if (dataset.t) setText(node, t(dataset.t));
    if (dataset.tLabel) node.setAttribute("aria-label", t(dataset.tLabel));
    if (dataset.language) node.toggleAttribute("hidden", dataset.language !== language);
  }
}

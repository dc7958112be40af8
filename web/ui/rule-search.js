// Finding a rule by whatever the person calls it, in either language.

import aliases from "../locales/aliases.js";
import en from "../locales/rules.en.js";
import ja from "../locales/rules.ja.js";

/** @type {{rule: Record<string, {name: string, about: string}>, rules: Record<string, unknown>}[]} */
const LOCALES = [ja, en];
const KATAKANA_OFFSET = "ア".charCodeAt(0) - "あ".charCodeAt(0);

/**
 * The fields whose names hold every word of the query, or failing that, whose descriptions do.
 * @param {string} query
 * @param {string[]} fields Switches, and the numbers of the match format.
 */
export function findRules(query, fields) {
  const words = query.split(/\s+/).map(folded);
  const matching = (/** @type {(field: string) => unknown[]} */ textsOf) =>
    fields.filter((field) =>
      textsOf(field).some(
        (text) => typeof text === "string" && words.every((word) => folded(text).includes(word)),
      ),
    );
  const named = matching((field) => [
    ...LOCALES.map(({ rule, rules }) => rule[field]?.name ?? rules[field]),
    ...(aliases[field]?.split(" ") ?? []),
  ]);
  return named.length ? named : matching((field) => LOCALES.map(({ rule }) => rule[field]?.about));
}

/** Text without its differences of width, case, kana, long vowels and punctuation. */
function folded(/** @type {string} */ text) {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_OFFSET))
    .replace(/[\s\p{P}\p{Variation_Selector}ー]/gu, "");
}

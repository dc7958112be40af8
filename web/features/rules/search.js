// Finding a rule by whatever the person calls it, in either language.

import { inEveryLanguage, keysLike } from "../../kit/i18n.js";
import aliases from "./locales/aliases.js";
import readings from "./locales/readings.js";

const KATAKANA_OFFSET = "ア".charCodeAt(0) - "あ".charCodeAt(0);
const NUMERALS = "〇一二三四五六七八九";
/** What people add to a rule's name, as `folded` leaves it. */
const QUALIFIERS =
  /なし|無し|あり|有り|るる|おん$|おふ$|(?<![a-z])(?:on|off|no|with|without|rules?)$/g;

/**
 * The fields that the query names, as one name in several words or as several names. Failing
 * that, those whose descriptions hold every word, or else those that some of its words name.
 * @param {string} query
 * @param {string[]} fields Switches, the numbers of the match format, and "presets".
 */
export function findRules(query, fields) {
  /** @type {(textsOf: (field: string) => string[], wanted: RegExp[]) => string[]} */
  const holding = (textsOf, wanted) =>
    fields.filter((field) =>
      textsOf(field).some((text) => wanted.every((each) => each.test(text))),
    );
  const isName = (/** @type {string[]} */ some) => holding(namesOf, some.map(patternOf)).length > 0;
  const typed = folded(query).split(" ").filter(Boolean);
  // 「革命なし」 asks for 革命, but 「交換なし」 is a name.
  const bare = typed.flatMap((word) => {
    const parts = word.split(QUALIFIERS).filter(Boolean);
    return parts.length && isName([word]) ? [word] : parts;
  });
  const words = isName(typed) || !bare.length ? typed : bare;
  const patterns = words.map(patternOf);
  const byAll = holding(namesOf, patterns);
  const byEach = patterns.map((pattern) => holding(namesOf, [pattern]));
  const byAny = fields.filter((field) => byEach.flat().includes(field));
  if (byAll.length) {
    // 「革命 階段」 may mean 階段革命, or the two rules.
    const isSpelt = (/** @type {string} */ field) =>
      namesOf(field).some((name) => words.includes(name));
    return fields.filter((field) => byAll.includes(field) || isSpelt(field));
  }
  if (byEach.every((found) => found.length)) return byAny;
  const described = holding(descriptionsOf, patterns);
  return described.length ? described : byAny;
}

/** @type {Record<string, string[]>} */
const spelt = {};

/** @param {string} field Each of its names, in every mix of kanji and kana. */
function namesOf(field) {
  spelt[field] ??= writtenNames(field).map(folded).flatMap(spellingsOf);
  return spelt[field];
}

/** @param {string} field */
export function writtenNames(field) {
  const presets = field === "presets" ? keysLike(/^preset\..*name$/) : [];
  const names = [`rule.${field}.name`, `rules.${field}`, ...presets].flatMap(inEveryLanguage);
  return [...names, ...(aliases[field]?.split(" ") ?? [])];
}

/** @type {(name: string) => string[]} */
function spellingsOf(name) {
  const [first] = name.match(/^(\d+|.)/u) ?? [];
  if (!first) return [""];
  const ways = [first, ...(readings[first] ?? []).map(folded)];
  return spellingsOf(name.slice(first.length)).flatMap((rest) => ways.map((way) => way + rest));
}

/** @param {string} field */
function descriptionsOf(field) {
  return inEveryLanguage(`rule.${field}.about`).map(folded);
}

/**
 * Latin letters match only from the start of a word, and a court card's letter only alone.
 * @param {string} word
 */
function patternOf(word) {
  const letters = [...word].map((letter) => `\\u{${letter.codePointAt(0)?.toString(16)}}`);
  const before = /^[a-z]/.test(word) ? "(^|[^a-z])" : "";
  const after = /^[jqk]$/.test(word) ? "(?![a-z])" : "";
  return new RegExp(before + letters.join(" ?") + after, "u");
}

/**
 * Text without its differences of width, case, kana, voicing, long vowels, numerals and の, and
 * with spaces for punctuation. The ゜ stays, or パス would find リバース.
 * @param {string} text
 */
function folded(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_OFFSET))
    .replace(/(?!\u309a)\p{Mark}|[ーの]/gu, "")
    .replace(/[一二三四五六七八九]/g, (numeral) => String(NUMERALS.indexOf(numeral)))
    .replace(/十(\d?)/g, (_, units) => `1${units || 0}`)
    .replace(/[\s\p{P}]+/gu, " ");
}

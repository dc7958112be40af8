// What the page says of each frame, in each language. test_words.py sends them to standard input.

import { readFileSync } from "node:fs";
import { LANGUAGES, setLanguage } from "../../web/kit/i18n.js";
import * as phrases from "../../web/kit/phrases.js";
import * as news from "../../web/table/news.js";
import "./locales.mjs";

// All that a change of language needs of a browser.
Object.defineProperty(globalThis, "navigator", { value: { languages: [] } });
globalThis.document = { documentElement: {}, querySelectorAll: () => [] };

function wordsOf(frame) {
  const { events, table, story, results, is_dealt, tags } = frame;
  return {
    news: is_dealt ? phrases.sentences("gap", frame.news, table) : news.announcement(frame),
    log: news
      .joinEvents(events)
      .map((each) => news.eventText(each, table))
      .join(" "),
    terms: events
      .filter(({ kind }) => kind.endsWith("revolution"))
      .map(({ term }) => phrases.termName(term)),
    marks: table.marks.map(({ name, suits }) => phrases.suitNames(suits) + phrases.markName(name)),
    tags: tags.map(phrases.termName),
    stake: story.stake ? news.stakeText(story.stake) : "",
    notes: results ? phrases.sentences("gap", story.notes, table) : "",
  };
}

const frames = JSON.parse(readFileSync(0, "utf-8"));
const words = LANGUAGES.map((language) => {
  setLanguage(language);
  return [language, frames.map(wordsOf)];
});
console.log(JSON.stringify(Object.fromEntries(words)));

// What the page says of each frame, in each language. test_words.py sends them to standard input.

import { readFileSync } from "node:fs";
import { LANGUAGES, setLanguage } from "../../web/ui/i18n.js";
import * as phrases from "../../web/ui/phrases.js";
import { stakeText } from "../../web/ui/stake.js";

// All that a change of language needs of a browser.
Object.defineProperty(globalThis, "navigator", { value: { languages: [] } });
globalThis.document = { documentElement: {}, querySelectorAll: () => [] };

function wordsOf(frame) {
  const { events, table, story, results, is_dealt, tags } = frame;
  return {
    news: is_dealt ? phrases.openingText(frame) : phrases.announcement(events),
    log: phrases.joinEvents(events).map(phrases.eventText).join(" "),
    terms: events
      .filter(({ kind }) => kind.endsWith("revolution"))
      .map(({ term }) => phrases.termName(term)),
    marks: table.marks.map(({ name, suits }) => phrases.suitNames(suits) + phrases.markName(name)),
    tags: tags.map(phrases.termName),
    stake: story.stake ? stakeText(story.stake) : "",
    notes: results ? phrases.explanations(frame).filter(Boolean).join(" ") : "",
  };
}

const frames = JSON.parse(readFileSync(0, "utf-8"));
const words = LANGUAGES.map((language) => {
  setLanguage(language);
  return [language, frames.map(wordsOf)];
});
console.log(JSON.stringify(Object.fromEntries(words)));

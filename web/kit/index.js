import castEn from "./locales/cast.en.js";
import castJa from "./locales/cast.ja.js";
import en from "./locales/en.js";
import ja from "./locales/ja.js";
import rulesEn from "./locales/rules.en.js";
import rulesJa from "./locales/rules.ja.js";
import talkEn from "./locales/talk.en.js";
import talkJa from "./locales/talk.ja.js";

/** @type {Feature} */
export default {
  words: [
    { ja, en },
    { ja: castJa, en: castEn },
    { ja: talkJa, en: talkEn },
    { ja: rulesJa, en: rulesEn },
  ],
};

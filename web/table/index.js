import coachEn from "./locales/coach.en.js";
import coachJa from "./locales/coach.ja.js";
import en from "./locales/en.js";
import ja from "./locales/ja.js";
import { wireScreen } from "./screen.js";

/** @type {Feature} */
export default {
  words: [
    { ja, en },
    { ja: coachJa, en: coachEn },
  ],
  start: wireScreen,
};

import coachEn from "./locales/coach.en.js";
import coachJa from "./locales/coach.ja.js";
import cutInsEn from "./locales/cut-ins.en.js";
import cutInsJa from "./locales/cut-ins.ja.js";
import en from "./locales/en.js";
import ja from "./locales/ja.js";
import { wireScreen } from "./screen.js";

/** @type {Feature} */
export default {
  words: [
    { ja, en },
    { ja: coachJa, en: coachEn },
    { ja: cutInsJa, en: cutInsEn },
  ],
  start: wireScreen,
};

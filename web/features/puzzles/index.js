import { captioned } from "../../table/panel.js";
import { openPuzzles } from "./list.js";
import en from "./locales/en.js";
import ja from "./locales/ja.js";
import { caption } from "./solving.js";

/** @type {Feature} */
export default {
  words: [{ ja, en }],
  actions: { puzzles: openPuzzles },
  activities: { puzzle: captioned(caption) },
};

import { openRecords } from "./figures.js";
import { openHistory } from "./history.js";
import en from "./locales/en.js";
import ja from "./locales/ja.js";

/** @type {Feature} */
export default { words: [{ ja, en }], actions: { records: openRecords, history: openHistory } };

import { captioned } from "../../table/panel.js";
import { showHabit } from "./habit.js";
import en from "./locales/en.js";
import ja from "./locales/ja.js";
import { openLog } from "./log.js";
import { caption } from "./retry.js";
import { openStudy } from "./study.js";

export { openStudy, showHabit };

/** @type {Feature} */
export default {
  words: [{ ja, en }],
  actions: {
    log: openLog,
    review: (/** @type {string} */ id) => openStudy(id ? { id } : {}, "review"),
  },
  activities: { retry: captioned(caption) },
};

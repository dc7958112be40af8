// 成り上がり道中.

import { send } from "../../table/flow.js";
import { openEnding } from "./ending.js";
import en from "./locales/en.js";
import ja from "./locales/ja.js";
import { openMap } from "./map.js";
import { drawOutcome } from "./outcome.js";

/** @type {Feature} */
export default {
  words: [{ ja, en }],
  sheetParts: { outcome: drawOutcome },
  actions: {
    journey: openMap,
    ending: openEnding,
    rematch: (/** @type {string} */ table) => send("start_table", { table }),
  },
};

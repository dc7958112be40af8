// 成り上がり道中.

import { send } from "../../table/flow.js";
import { openEnding } from "./ending.js";
import en from "./locales/en.js";
import ja from "./locales/ja.js";
import { openMap } from "./map.js";

export { drawOutcome, headline } from "./outcome.js";

/** @type {Feature} */
export default {
  words: [{ ja, en }],
  actions: { journey: openMap, ending: openEnding, rematch: () => send("rematch") },
};

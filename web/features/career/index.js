// 身代 and its stations. 戦績 gives them their place.

import en from "./locales/en.js";
import ja from "./locales/ja.js";
import { drawTakings } from "./takings.js";

export { drawCareer, drawStations } from "./career.js";

/** @type {Feature} */
export default { words: [{ ja, en }], sheetParts: { takings: drawTakings } };

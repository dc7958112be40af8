import { captioned } from "../../table/panel.js";
import { openPuzzles } from "./list.js";
import en from "./locales/en.js";
import ja from "./locales/ja.js";
import { caption } from "./solving.js";
import { showUnseen } from "./unseen.js";

const panel = captioned(caption, showUnseen);

/** @type {ActivityView<Py.Solving>} */
const puzzle = {
  ...panel,
  show(facts, ...rest) {
    panel.show(facts, ...rest);
    showUnseen(facts);
  },
};

/** @type {Feature} */
export default {
  words: [{ ja, en }],
  actions: { puzzles: openPuzzles },
  activities: { puzzle },
};

// 今日の一戦.

import { closeDialogs } from "../../kit/dialog.js";
import { send } from "../../table/flow.js";
import en from "./locales/en.js";
import ja from "./locales/ja.js";

export { showCalendar } from "./calendar.js";

function startDaily() {
  closeDialogs();
  return send("start_daily");
}

/** @type {Feature} */
export default { words: [{ ja, en }], actions: { daily: startDaily } };

import { lifecycle } from "./lifecycle.js";
import en from "./locales/en.js";
import ja from "./locales/ja.js";
import { prepareOffline } from "./offline.js";
import { askForPersistence } from "./storage.js";

/** @type {Feature} */
export default {
  words: [{ ja, en }],
  start() {
    lifecycle.addEventListener("open", prepareOffline, { once: true });
    lifecycle.addEventListener("open", askForPersistence, { once: true });
  },
};

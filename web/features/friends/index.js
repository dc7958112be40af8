import { lifecycle } from "../../shell/lifecycle.js";
import { askForLink, followLink } from "./links.js";
import en from "./locales/en.js";
import ja from "./locales/ja.js";
import { openFriends, openShare } from "./share.js";

export { nameField } from "./people.js";

/** @type {Feature} */
export default {
  words: [{ ja, en }],
  actions: { share: openShare, friends: openFriends, link: askForLink },
  start() {
    lifecycle.addEventListener("open", followLink);
    addEventListener("hashchange", followLink);
  },
};

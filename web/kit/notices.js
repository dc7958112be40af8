// Short messages over the top of the table. They never move anything, or stop the game.

import { button, byId, el, iconButton } from "./dom.js";
import { t } from "./i18n.js";

const PASSING_MS = 4000;

/**
 * @param {string} name The text is "notice.<name>". A notice of that name is shown once at a time.
 * @param {{lasting?: boolean, action?: () => void}} [how] A lasting one stays until it is closed.
 */
export function notify(name, { lasting = false, action } = {}) {
  dismissNotice(name);
  const translated = (/** @type {string} */ key) => el("span", { "data-t": key }, t(key));
  const notice = el(
    "div.notice",
    { "data-notice": name },
    translated(`notice.${name}`),
    action && button(".pill", action, translated(`notice.${name}_action`)),
    lasting && iconButton("close", t("dialog.close"), () => dismissNotice(name)),
  );
  byId("notices").append(notice);
  if (!lasting) setTimeout(() => notice.remove(), PASSING_MS);
}

/** @param {string} name */
export function dismissNotice(name) {
  byId("notices").querySelector(`[data-notice="${name}"]`)?.remove();
}

// The one place for passing words: notices and tips. It is at the foot of the table, so it
// covers nothing of the game. Only the newest message shows, and the rest wait behind it.

import { button, byId, el, iconButton } from "./dom.js";
import { t } from "./i18n.js";

const PASSING_MS = 4000;

/**
 * @param {string} name The text is "notice.<name>".
 * @param {{lasting?: boolean, action?: () => void}} [how] A lasting one stays until it is closed.
 */
export function notify(name, { lasting = false, action } = {}) {
  const translated = (/** @type {string} */ key) => el("span", { "data-t": key }, t(key));
  const notice = el(
    "div",
    translated(`notice.${name}`),
    action && button(".pill", action, translated(`notice.${name}_action`)),
    lasting && iconButton("close", t("dialog.close"), () => dismissNotice(name)),
  );
  post(name, notice, lasting ? null : PASSING_MS);
}

/**
 * @param {string} name It replaces any message of that name.
 * @param {HTMLElement} message
 * @param {number | null} ms How long it stays, seen or not.
 * @param {{place?: HTMLElement, yields?: boolean}} [how] One that yields goes behind the others.
 */
export function post(name, message, ms, { place = byId("notices"), yields = false } = {}) {
  dismissNotice(name, place);
  message.dataset.notice = name;
  place[yields ? "prepend" : "append"](message);
  if (ms) setTimeout(() => message.remove(), ms);
}

/** @param {string} name */
export function dismissNotice(name, place = byId("notices")) {
  place.querySelector(`[data-notice="${name}"]`)?.remove();
}

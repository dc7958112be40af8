// The one place for passing words: notices and tips. It is at the foot of the table, so it
// covers nothing of the game. Only the newest message shows, and the rest wait behind it.

import { button, byId, el, iconButton } from "./dom.js";
import { t } from "./i18n.js";

const PASSING_MS = 4000;
const GLANCE_MS = 500;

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
 * @param {{place?: HTMLElement, isOnce?: boolean}} [how] One that never comes again counts only
 *   the time that it is seen.
 */
export function post(name, message, ms, { place = byId("notices"), isOnce = false } = {}) {
  dismissNotice(name, place);
  message.dataset.notice = name;
  place.append(message);
  if (ms && isOnce) removeOnceSeen(message, ms);
  else if (ms) setTimeout(() => message.remove(), ms);
}

/** @type {(message: HTMLElement, ms: number) => void} */
function removeOnceSeen(message, ms) {
  if (ms <= 0 || !message.isConnected) return message.remove();
  const left = message.nextElementSibling ? ms : ms - GLANCE_MS;
  setTimeout(() => removeOnceSeen(message, left), GLANCE_MS);
}

/** @param {string} name */
export function dismissNotice(name, place = byId("notices")) {
  place.querySelector(`[data-notice="${name}"]`)?.remove();
}

// Short messages over the top of the table. They never move anything, or stop the game.

import { button, byId, el, iconButton } from "./dom.js";
import { t } from "./i18n.js";

const PASSING_MS = 4000;

let hasWarnedOfUnsaved = false;

/**
 * @param {string} name The text is "notice.<name>". A notice of that name is shown once at a time.
 * @param {{lasting?: boolean, action?: () => void}} [how] A lasting one stays until it is closed.
 */
export function notify(name, { lasting = false, action } = {}) {
  dismiss(name);
  const translated = (/** @type {string} */ key) => el("span", { "data-t": key }, t(key));
  const notice = el(
    "div",
    { class: "notice", "data-notice": name },
    translated(`notice.${name}`),
    action && button({ class: "pill", onclick: action }, translated(`notice.${name}_action`)),
    lasting && iconButton("close", t("dialog.close"), () => dismiss(name)),
  );
  byId("notices").append(notice);
  if (!lasting) setTimeout(() => notice.remove(), PASSING_MS);
}

/** @param {string} name */
function dismiss(name) {
  byId("notices").querySelector(`[data-notice="${name}"]`)?.remove();
}

/** @param {import("../app/storage.js").Trouble} trouble */
export function reportStorage(trouble) {
  if (trouble === "aside" || trouble === "entries") return notify(trouble, { lasting: true });
  // Every move is a failed write, and one warning is enough.
  if (trouble === "unsaved" && !hasWarnedOfUnsaved) notify("unsaved", { lasting: true });
  if (trouble === "saved" && hasWarnedOfUnsaved) dismiss("unsaved");
  hasWarnedOfUnsaved = trouble === "unsaved";
}

/** @param {boolean} isFirstTime */
export function reportOffline(isFirstTime) {
  const status = byId("offline-status");
  status.dataset.t = "notice.offline";
  status.textContent = t("notice.offline");
  if (isFirstTime) notify("offline");
}

/** @param {() => void} apply */
export function reportUpdate(apply) {
  notify("update", { lasting: true, action: apply });
}

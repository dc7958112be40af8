// What covers the table when there is no match to play: the progress bar, or a message.

import { byId, el, setText } from "./dom.js";
import { t } from "./i18n.js";

const PROGRESS_STEP = 0.02;

const download = byId("loading").appendChild(el("p", { id: "download", hidden: true }));

/**
 * @param {number} fraction
 * @param {boolean} isResuming Whether a stored table is already on screen.
 */
export function showProgress(fraction, isResuming) {
  const loading = byId("loading");
  byId("game").classList.toggle("has-table", isResuming);
  // In steps, since every repaint takes time from Python's start.
  const bar = /** @type {HTMLProgressElement} */ (loading.querySelector("progress"));
  if (Math.abs(fraction - bar.value) >= PROGRESS_STEP) bar.value = fraction;
  setText(byId("loading-text"), t(isResuming ? "app.resuming" : "app.dealing"));
  // Once the service worker has the files, nothing is fetched.
  download.hidden = isResuming || Boolean(navigator.serviceWorker?.controller);
  setText(download, t("turn.first_download"));
}

/**
 * @param {{title: string, text: string, detail: string, action: string,
 *   onAction: () => void} | null} message
 */
export function showBlocker(message) {
  byId("blocker").hidden = !message;
  byId("game").classList.toggle("is-blocked", Boolean(message));
  if (!message) return;
  for (const part of /** @type {const} */ (["title", "text", "detail"])) {
    setText(byId(`blocker-${part}`), message[part]);
  }
  byId("blocker-detail").hidden = !message.detail;
  byId("retry").textContent = message.action;
  byId("retry").onclick = message.onAction;
}

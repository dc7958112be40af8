// The page's side of the service worker: offline play, and updates.

import { byId } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { notify } from "../kit/notices.js";

/** Register the service worker. Call it once the game runs, so that it competes with no download. */
export async function prepareOffline() {
  // Missing over plain HTTP, and refused where storage is blocked. The game runs without it.
  const registration = await register().catch(() => undefined);
  if (!registration) return;
  const workers = navigator.serviceWorker;

  const offerUpdate = () => {
    const { waiting, active } = registration;
    const action = () => waiting?.postMessage("take-over");
    if (waiting && active) notify("update", { lasting: true, action });
  };
  const watchInstall = () => registration.installing?.addEventListener("statechange", offerUpdate);
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  offerUpdate();
  // An app on the home screen is resumed, not loaded, and so would never look. Offline, this fails.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });

  // After an update this page's files are gone. The first worker's arrival is no update.
  let controller = workers.controller;
  workers.addEventListener("controllerchange", () => {
    if (controller) location.reload();
    controller = workers.controller;
  });

  const channel = new MessageChannel();
  channel.port1.onmessage = ({ data: isComplete }) => {
    if (!isComplete) return;
    byId("offline-status").dataset.t = "notice.offline";
    byId("offline-status").textContent = t("notice.offline");
  };
  (await workers.ready).active?.postMessage("verify", [channel.port2]);
}

async function register() {
  return navigator.serviceWorker?.register("sw.js", { updateViaCache: "none" });
}

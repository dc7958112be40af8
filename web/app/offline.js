// The page's side of the service worker: offline play, and updates.

/**
 * Register the service worker. Call it once the game runs, so that it competes with no download.
 * @param {object} listener
 * @param {(isFirstTime: boolean) => void} listener.onReady Every file is in the cache.
 * @param {(apply: () => void) => void} listener.onUpdate A whole new release is waiting.
 */
export async function prepareOffline({ onReady, onUpdate }) {
  // Missing over plain HTTP, and refused where storage is blocked. The game runs without it.
  const registration = await register().catch(() => undefined);
  if (!registration) return;
  const workers = navigator.serviceWorker;
  const isFirstTime = !registration.active;

  const offerUpdate = () => {
    const { waiting, active } = registration;
    if (waiting && active) onUpdate(() => waiting.postMessage("take-over"));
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
  channel.port1.onmessage = ({ data: isComplete }) => isComplete && onReady(isFirstTime);
  (await workers.ready).active?.postMessage("verify", [channel.port2]);
}

async function register() {
  return navigator.serviceWorker?.register("sw.js", { updateViaCache: "none" });
}

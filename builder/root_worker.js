// What `build.py serve` gives for /sw.js. A browser that once had the site at the root keeps that
// copy's service worker until an update replaces it. This is that update, and it removes itself.

const root = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

root.addEventListener("install", () => root.skipWaiting());
root.addEventListener("activate", (event) => event.waitUntil(retire()));

async function retire() {
  await root.registration.unregister();
  const ours = (await caches.keys()).filter((name) => name.startsWith("daifugo:/:"));
  await Promise.all(ours.map((name) => caches.delete(name)));
  for (const tab of await root.clients.matchAll({ type: "window" })) {
    // Only a changed address loads a page anew when it has a fragment.
    const address = new URL(tab.url);
    if (address.pathname.startsWith("/daifugo/")) continue;
    address.pathname = "/daifugo/";
    tab.navigate(address);
  }
}

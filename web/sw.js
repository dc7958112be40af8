// The service worker. The build puts RELEASE above this: {cache name: {path: integrity hash}}.
// A release is served only from its own caches, and only once all of them are complete.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;

// Every project on one github.io origin shares the cache storage.
const PREFIX = `daifugo:${new URL(scope).pathname}:`;
const CACHES = Object.entries(RELEASE).map(([name, files]) => ({ name: PREFIX + name, files }));

worker.addEventListener("install", (event) => event.waitUntil(fillCaches()));

worker.addEventListener("activate", (event) =>
  event.waitUntil(dropOldCaches().then(() => worker.clients.claim())),
);

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") worker.skipWaiting();
  // The browser or another project may have emptied a cache since the install.
  if (event.data === "verify") {
    const complete = fillCaches().then(
      () => true,
      () => false,
    );
    event.waitUntil(complete.then((answer) => event.ports[0].postMessage(answer)));
  }
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  const path = address.slice(scope.length) || "index.html";
  const owner = CACHES.find(({ files }) => Object.hasOwn(files, path));
  if (!owner) return;
  const cached = caches.match(scope + path, { cacheName: owner.name, ignoreVary: true });
  event.respondWith(cached.then((response) => response ?? fetch(event.request)));
});

/** Download whatever is missing. An unchanged runtime keeps its cache, so nothing of it is. */
async function fillCaches() {
  for (const { name, files } of CACHES) {
    const cache = await caches.open(name);
    await Promise.all(
      Object.entries(files).map(async ([path, integrity]) => {
        if (await cache.match(path, { ignoreVary: true })) return;
        await cache.put(path, await download(path, integrity));
      }),
    );
  }
}

/**
 * The hash proves that a copy in the HTTP cache belongs to this release. Failing that, go past it.
 * @param {string} path
 * @param {string} integrity
 */
async function download(path, integrity) {
  const response = await fetch(path, { integrity, cache: "force-cache" }).catch(() =>
    fetch(path, { integrity, cache: "reload" }),
  );
  // Some hosts redirect index.html, and a navigation refuses a redirected response.
  return response.redirected ? new Response(response.body, response) : response;
}

async function dropOldCaches() {
  const isOld = (/** @type {string} */ name) =>
    name.startsWith(PREFIX) && !CACHES.some((cache) => cache.name === name);
  await Promise.all((await caches.keys()).filter(isOld).map((name) => caches.delete(name)));
}

// Serves the page from a cache, so that it works offline. A new version is fetched whole in the
// background and used from the next load. Saves are in localStorage, which this never touches.

// `cargo xtask web` fills these in. The folder is named after its contents.
const APP = "{{app}}";
const FILES = "{{files}}".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
const family = `tile-rotation ${scope} `;
const cacheName = family + APP;
const addresses = new Set(FILES.map((file) => new URL(file, scope).href));

async function install() {
  const cache = await caches.open(cacheName);
  // What is in the folder never changes, so the page's own download of it is good enough.
  await cache.addAll(
    FILES.map(
      (file) => new Request(file, { cache: file.startsWith(APP) ? "force-cache" : "reload" }),
    ),
  );
  await worker.skipWaiting();
}

async function activate() {
  const stale = (await caches.keys()).filter(
    (name) => name.startsWith(family) && name !== cacheName,
  );
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/index\.html$/, "/");
  if (event.request.method === "GET" && addresses.has(address)) {
    const cached = caches.match(address, { cacheName, ignoreVary: true });
    event.respondWith(cached.then((response) => response ?? fetch(event.request)));
  }
});

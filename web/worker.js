// Serves the page from a cache, so that it works offline. A new version is fetched whole in the
// background and used from the next load. Saves are in localStorage, which this never touches.
// It also shows the push messages that the player has asked for.

// `cargo xtask web` fills these in. The folder is named after its contents.
const APP = "{{app}}";
const FILES = "{{files}}".split(" ");

/** @type {Record<string, string>} */
const NEWS = {
  your_move: "{{page-push-your-move}}",
  paired: "{{page-push-paired}}",
  rematch_offered: "{{page-push-rematch}}",
  ended: "{{page-push-ended}}",
};
const OTHER_NEWS = "{{page-push-other}}";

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

/**
 * @param {object} news
 * @param {string} [news.event]
 * @param {string} [news.code]
 * @param {string} [news.opponent]
 * @param {number} [news.waiting]
 */
async function tell({ event = "", code = "", opponent, waiting = 0 }) {
  if ("setAppBadge" in navigator) navigator.setAppBadge(waiting).catch(() => {});
  const title = Object.hasOwn(NEWS, event) ? NEWS[event] : OTHER_NEWS;
  // With its code as the tag, the news of a match replaces its last.
  const options = { body: opponent ?? "", tag: code, icon: "icons/192.png" };
  await worker.registration.showNotification(title, options);
}

/**
 * After a `#`, a link opens in the running game without loading it again.
 * @param {string} code
 */
async function openMatch(code) {
  const link = `join=${encodeURIComponent(code)}`;
  const [tab] = await worker.clients.matchAll({ type: "window" });
  if (tab) await (await tab.focus()).navigate(`${tab.url.split("#")[0]}#${link}`);
  else await worker.clients.openWindow(`${scope}?${link}`);
}

worker.addEventListener("push", (event) => event.waitUntil(tell(event.data?.json() ?? {})));
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openMatch(event.notification.tag));
});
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

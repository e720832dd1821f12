// Serves the page from a cache, so that it works offline. A new version is fetched whole in the
// background and used from the next load. It never touches the saves.
// It also shows the push messages that the player has asked for.

// `cargo xtask web` fills these in. The folder is named after its contents.
const APP = "{{app}}";
const FILES = "{{files}}".split(" ");

/** Those of each language, inside the folder. Only the languages that were ever chosen are kept. */
const LANGUAGE_FILES = /** @type {Record<string, string[]>} */ (
  /** @type {unknown} */ ("{{language-files}}")
);
/** Each in every language. */
const NEWS = /** @type {Record<string, Record<string, string>>} */ (
  /** @type {unknown} */ ({
    your_move: "{{every page-push-your-move}}",
    paired: "{{every page-push-paired}}",
    rematch_offered: "{{every page-push-rematch}}",
    ended: "{{every page-push-ended}}",
    low_time: "{{every page-push-low-time}}",
    other: "{{every page-push-other}}",
  })
);

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
const family = `tile-rotation ${scope} `;
const cacheName = family + APP;
/** Holds those languages, the one in use, and how to renew push. It outlasts the versions. */
const notes = `tile-rotation-notes ${scope}`;
const everyFile = [...FILES, ...Object.keys(LANGUAGE_FILES).flatMap(filesOf)];
const addresses = new Set(everyFile.map((file) => new URL(file, scope).href));

/**
 * @param {string | undefined} tag
 * @returns {string[]}
 */
function filesOf(tag = "en") {
  return (LANGUAGE_FILES[tag] ?? []).map((file) => `${APP}/${file}`);
}

/** @returns {Promise<string | undefined>} */
async function languageInUse() {
  return (await caches.match("language", { cacheName: notes }))?.text();
}

/** @returns {Promise<string[]>} */
async function languagesToKeep() {
  const [noted, inUse] = [await caches.open(notes), await languageInUse()];
  const tags = Object.keys(LANGUAGE_FILES);
  const chosen = await Promise.all(tags.map((tag) => noted.match(`language-${tag}`)));
  return tags.filter((tag, place) => chosen[place] || tag === inUse);
}

/** @param {string[]} files */
async function keep(files) {
  const cache = await caches.open(cacheName);
  // What is in the folder never changes, so the page's own download of it is good enough.
  await cache.addAll(
    files.map(
      (file) => new Request(file, { cache: file.startsWith(APP) ? "force-cache" : "reload" }),
    ),
  );
}

/**
 * The game comes from the browser's own cache while it is there, because the code that was compiled
 * on the first visit is kept with that copy.
 * @param {string} address
 * @returns {Promise<Response | undefined>}
 */
async function stored(address) {
  if (address.endsWith(".wasm")) {
    const copy = await fetch(address, { cache: "only-if-cached", mode: "same-origin" }).catch(
      () => undefined,
    );
    if (copy?.ok && copy.headers.get("Content-Type") === "application/wasm") return copy;
  }
  return caches.match(address, { cacheName, ignoreVary: true });
}

/** @param {string} tag */
async function keepLanguage(tag) {
  const [messages] = filesOf(tag);
  if (!(await caches.match(messages, { cacheName, ignoreVary: true }))) await keep(filesOf(tag));
}

/**
 * @param {object} choice
 * @param {string} choice.language the one in use
 * @param {string} [choice.setting] another, if the page could not fetch that
 */
async function useLanguage({ language, setting = language }) {
  const noted = await caches.open(notes);
  await noted.put("language", new Response(language));
  for (const tag of [language, setting]) await noted.put(`language-${tag}`, new Response());
  await Promise.allSettled((await languagesToKeep()).map(keepLanguage));
}

/** Without a language that the last version had, it fails, and that version stays. */
async function install() {
  await keep(FILES);
  await Promise.all((await languagesToKeep()).map(keepLanguage));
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
 * @param {string} [news.language] as it was when the player subscribed
 */
async function tell({ event = "", code = "", opponent, waiting = 0, language = "en" }) {
  if ("setAppBadge" in navigator) navigator.setAppBadge(waiting).catch(() => {});
  const titles = Object.hasOwn(NEWS, event) ? NEWS[event] : NEWS.other;
  const wanted = (await languageInUse()) ?? language;
  const lang = Object.hasOwn(titles, wanted) ? wanted : "en";
  // With its code as the tag, the news of a match replaces its last, silently unless it renotifies.
  const replacing = code ? { tag: code, renotify: true } : {};
  const options = { body: opponent ?? "", icon: "icons/192.png", lang, ...replacing };
  await worker.registration.showNotification(titles[lang], options);
}

/**
 * @typedef {object} Renewal
 * @property {string} key the server's
 * @property {string} address where a subscription is posted
 * @property {string} token the player's
 */

/** @param {Renewal | null} renewal null once the player has turned push off */
async function noteRenewal(renewal) {
  const noted = await caches.open(notes);
  if (renewal) await noted.put("renewal", new Response(JSON.stringify(renewal)));
  else await noted.delete("renewal");
}

/** The browser has replaced or dropped the subscription, perhaps with the game closed. */
async function renew() {
  const noted = await caches.match("renewal", { cacheName: notes });
  if (!noted) return;
  const { key, address, token } = /** @type {Renewal} */ (await noted.json());
  const { pushManager } = worker.registration;
  const subscription =
    (await pushManager.getSubscription()) ??
    (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }));
  await fetch(address, {
    method: "POST",
    headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
    body: JSON.stringify({ ...subscription.toJSON(), language: await languageInUse() }),
  });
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
worker.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew()));
worker.addEventListener("message", (event) => {
  const { data } = event;
  event.waitUntil("renewal" in data ? noteRenewal(data.renewal) : useLanguage(data));
});
worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/index\.html$/, "/");
  if (event.request.method === "GET" && addresses.has(address)) {
    event.respondWith(stored(address).then((response) => response ?? fetch(event.request)));
  }
});

// The browser's end of push messages. The worker shows them.

/** @returns {boolean} */
export function takesPush() {
  return "serviceWorker" in navigator && "PushManager" in globalThis;
}

/**
 * @param {PushSubscription} subscription
 * @param {string} key
 * @returns {boolean}
 */
function isGoodFor(subscription, key) {
  const bytes = new Uint8Array(subscription.options.applicationServerKey ?? new ArrayBuffer(0));
  const own = btoa(String.fromCharCode(...bytes));
  const isSame = own.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "") === key;
  return isSame && (subscription.expirationTime ?? Infinity) > Date.now();
}

/**
 * @param {string} key the server's, in base64url
 * @param {string} address
 * @param {string} token
 * @param {boolean} mayAsk
 * @returns {Promise<string>}
 */
export async function subscribe(key, address, token, mayAsk) {
  const permission = mayAsk ? await Notification.requestPermission() : Notification.permission;
  if (permission !== "granted") throw new Error("not allowed");
  const { pushManager, active } = await navigator.serviceWorker.ready;
  let subscription = await pushManager.getSubscription();
  if (!subscription || !isGoodFor(subscription, key)) {
    await subscription?.unsubscribe();
    subscription = await pushManager.subscribe({
      userVisibleOnly: true,
      applicationServerKey: key,
    });
  }
  active?.postMessage({ renewal: { key, address, token } });
  return JSON.stringify({ ...subscription.toJSON(), language: document.documentElement.lang });
}

/** @param {(registration: ServiceWorkerRegistration) => Promise<void>} work */
function withWorker(work) {
  if (takesPush()) navigator.serviceWorker.ready.then(work).catch(console.warn);
}

export function unsubscribe() {
  withWorker(async (registration) => {
    registration.active?.postMessage({ renewal: null });
    await (await registration.pushManager.getSubscription())?.unsubscribe();
    for (const shown of await registration.getNotifications()) shown.close();
  });
}

/** @param {string[]} codes */
export function clearNews(codes) {
  withWorker(async (registration) => {
    for (const shown of await registration.getNotifications()) {
      if (codes.includes(shown.tag)) shown.close();
    }
  });
}

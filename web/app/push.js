// The browser's end of push messages. The worker shows them.

/** @returns {boolean} */
export function takesPush() {
  return "serviceWorker" in navigator && "PushManager" in globalThis;
}

/**
 * @param {string} key the server's, in base64url
 * @returns {Promise<string>}
 */
export async function subscribe(key) {
  if ((await Notification.requestPermission()) !== "granted") throw new Error("not allowed");
  const { pushManager } = await navigator.serviceWorker.ready;
  // One that was made under another server's key would be in the way.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: key,
  });
  return JSON.stringify({ ...subscription.toJSON(), language: document.documentElement.lang });
}

export function unsubscribe() {
  if (!takesPush()) return;
  navigator.serviceWorker.ready
    .then((registration) => registration.pushManager.getSubscription())
    .then((subscription) => subscription?.unsubscribe())
    .catch(console.warn);
}

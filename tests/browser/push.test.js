// Push messages: from the switch in the game to a push service on loopback, and on to the worker.

import assert from "node:assert/strict";
import { createECDH, randomBytes } from "node:crypto";
import { on, once } from "node:events";
import { createServer } from "node:http";
import test from "node:test";
import { startServer } from "./desktop.js";
import { newPhone } from "./phone.js";

/**
 * Runs in the page. The browser's own subscription would be at its maker's push service. Each new
 * one has the next number, and lasts until a test removes `subscribed`.
 * @param {{ origin: string, keys: Record<string, string> }} service
 */
function subscribeAt({ origin, keys }) {
  const current = () => {
    const { endpoint, key } = JSON.parse(localStorage.subscribed ?? "{}");
    if (!endpoint) return null;
    const bytes = atob(key.replaceAll("-", "+").replaceAll("_", "/"));
    return {
      options: { applicationServerKey: Uint8Array.from(bytes, (it) => it.charCodeAt(0)).buffer },
      toJSON: () => ({ endpoint, keys }),
      unsubscribe: async () => localStorage.removeItem("subscribed"),
    };
  };
  PushManager.prototype.getSubscription = async () => current();
  PushManager.prototype.subscribe = async ({ applicationServerKey: key }) => {
    localStorage.inboxes = Number(localStorage.inboxes ?? 0) + 1;
    const endpoint = `${origin}/inbox-${localStorage.inboxes}`;
    localStorage.subscribed = JSON.stringify({ endpoint, key });
    return current();
  };
}

/**
 * A player with an invitation on the board, who has asked to be told.
 * @param {import("node:test").TestContext} t
 */
async function subscribedHost(t) {
  const service = createServer((_, response) => response.writeHead(201).end());
  await once(service.listen(0, "127.0.0.1"), "listening");
  t.after(() => service.close());
  const origin = `http://127.0.0.1:${service.address().port}`;
  const server = await startServer(t, [
    "--push-contact=mailto:operator@tiles.example",
    `--push-origin=${origin}`,
  ]);
  const phone = await newPhone(t);
  phone.site.url = `${server}/`;
  await phone.browser.grantPermissions(["notifications"]);
  const keys = {
    p256dh: createECDH("prime256v1").generateKeys("base64url"),
    auth: randomBytes(16).toString("base64url"),
  };
  await phone.browser.addInitScript(subscribeAt, { origin, keys });

  const tab = await phone.play("seed=1");
  await tab.page.setViewportSize({ width: 390, height: 1200 });
  await tab.expect((report) => report.buttons.menu[1] > 1000);
  await tab.press("menu stones online new-match");
  const { match } = await tab.expect({ screen: "match" });
  await tab.press("back menu stones online notify-me");
  await tab.expect((report) => report.online.push);
  await tab.press("back back back");

  /** Somebody joins. Resolves once the push service has a message for this inbox. */
  async function joinAndTell(/** @type {string} */ inbox) {
    const requests = on(service, "request", { signal: AbortSignal.timeout(60_000) });
    const { token } = await (await fetch(`${server}/api/v1/players`, { method: "POST" })).json();
    const headers = { Authorization: `Bearer ${token}` };
    await fetch(`${server}/api/v1/matches/${match.code}/join`, { method: "POST", headers });
    for await (const [request] of requests) {
      if (request.url === inbox) return request;
    }
  }
  return { phone, tab, code: match.code, joinAndTell };
}

/**
 * @param {import("./phone.js").Tab} tab
 * @returns {Promise<string>}
 */
function shown(tab) {
  return tab.page.evaluate(async () => {
    const all = await (await navigator.serviceWorker.ready).getNotifications();
    return all.map((it) => `${it.title}: ${it.body}, ${it.tag}, ${it.renotify}`).join();
  });
}

/**
 * @param {import("./phone.js").Tab} tab
 * @param {string} wanted
 */
async function untilShown(tab, wanted) {
  for (let tries = 0; tries < 200 && (await shown(tab)) !== wanted; tries++) {
    await tab.page.waitForTimeout(50);
  }
  assert.equal(await shown(tab), wanted);
}

/**
 * Resolves to a way to hand the worker a push message.
 * @param {import("./phone.js").Tab} tab
 */
async function postman(tab) {
  while (!(await tab.page.evaluate(async () => Boolean(await caches.match("language"))))) {
    await tab.page.waitForTimeout(50);
  }
  const registered = new Promise((resolve) =>
    tab.devtools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => {
      if (registrations.length > 0) resolve(registrations[0].registrationId);
    }),
  );
  await tab.devtools.send("ServiceWorker.enable");
  const address = { origin: new URL(tab.page.url()).origin, registrationId: await registered };
  return (/** @type {string} */ event, /** @type {string} */ code) => {
    const news = { event, code, opponent: "Calm Heron", waiting: 1, language: "en" };
    const data = JSON.stringify(news);
    return tab.devtools.send("ServiceWorker.deliverPushMessage", { ...address, data });
  };
}

test("a hidden tab that is still connected is told, and the message goes once it is seen", async (t) => {
  const { tab, code, joinAndTell } = await subscribedHost(t);
  const deliver = await postman(tab);
  const hidden = tab.hideFor(8_000);
  await tab.page.waitForTimeout(1_000);
  const request = await joinAndTell("/inbox-1");
  assert.equal(request.headers["content-encoding"], "aes128gcm");
  await deliver("your_move", code);
  await deliver("your_move", "012345678");
  await hidden;
  await untilShown(tab, "Your move: Calm Heron, 012345678, true");
});

test("a subscription that the browser has dropped is renewed, and serves a closed page", async (t) => {
  const { tab, joinAndTell } = await subscribedHost(t);
  await tab.page.evaluate(() => localStorage.removeItem("subscribed"));
  const posted = tab.page.waitForResponse(/push\/subscribe$/);
  await tab.reload();
  await posted;
  await tab.page.close();
  assert.equal((await joinAndTell("/inbox-2")).url, "/inbox-2");
});

test("the switch shows off once the browser's permission is gone", async (t) => {
  const { phone, tab } = await subscribedHost(t);
  await phone.browser.clearPermissions();
  await tab.reload();
  await tab.expect((report) => report.online?.push === false);
  const hasToken = () => tab.page.evaluate(async () => Boolean(await caches.match("renewal")));
  for (let tries = 0; tries < 200 && (await hasToken()); tries++) await tab.page.waitForTimeout(50);
  assert.equal(await hasToken(), false);
});

test("the worker shows a push message in the page's language, and a later one in its place", async (t) => {
  const phone = await newPhone(t);
  await phone.browser.grantPermissions(["notifications"]);
  const tab = await phone.play("seed=1&language=de");
  const deliver = await postman(tab);
  for (const [event, title] of [
    ["your_move", "Dein Zug"],
    ["low_time", "Deine Zeit wird knapp"],
    ["something_new", "Neues von deiner Partie"],
  ]) {
    await deliver(event, "012345678");
    await untilShown(tab, `${title}: Calm Heron, 012345678, true`);
  }
});

// Push messages: from the switch in the game to a push service on loopback, and on to the worker.

import assert from "node:assert/strict";
import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import test from "node:test";
import { startServer } from "./desktop.js";
import { newPhone } from "./phone.js";

/**
 * Runs in the page. The browser's own subscription would be at its maker's push service.
 * @param {{ endpoint: string, keys: Record<string, string> }} subscription
 */
function subscribeAt(subscription) {
  PushManager.prototype.getSubscription = async () => null;
  PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription });
}

/**
 * @param {import("./phone.js").Tab} tab
 * @param {string} names
 */
async function press(tab, names) {
  for (const name of names.split(" ")) {
    const before = await tab.expect((report) => name in report.buttons);
    await tab.tap(tab.button(name));
    await tab.expect((report) => report !== before);
  }
}

test("a player who has asked is told through the push service once the page is closed", async (t) => {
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
  await phone.browser.addInitScript(subscribeAt, { endpoint: `${origin}/inbox`, keys });

  const tab = await phone.play("seed=1");
  await press(tab, "menu online new-match");
  const { match } = await tab.expect({ screen: "match" });
  await press(tab, "back menu online notify-me");
  await tab.expect((report) => report.online.push);
  await tab.page.close();

  const pushed = once(service, "request");
  const { token } = await (await fetch(`${server}/api/v1/players`, { method: "POST" })).json();
  const headers = { Authorization: `Bearer ${token}` };
  await fetch(`${server}/api/v1/matches/${match.code}/join`, { method: "POST", headers });
  const [request] = await pushed;
  assert.deepEqual([request.url, request.headers["content-encoding"]], ["/inbox", "aes128gcm"]);
});

test("the worker shows a push message in the page's language, and a later one in its place", async (t) => {
  const phone = await newPhone(t);
  await phone.browser.grantPermissions(["notifications"]);
  const tab = await phone.play("seed=1&language=de");
  while (!(await tab.page.evaluate(async () => Boolean(await caches.match("language"))))) {
    await tab.page.waitForTimeout(50);
  }
  const registered = new Promise((resolve) =>
    tab.devtools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => {
      if (registrations.length > 0) resolve(registrations[0].registrationId);
    }),
  );
  await tab.devtools.send("ServiceWorker.enable");
  const address = { origin: new URL(phone.site.url).origin, registrationId: await registered };
  const shown = () =>
    tab.page.evaluate(async () => {
      const all = await (await navigator.serviceWorker.ready).getNotifications();
      return all.map(({ title, body, tag }) => `${title}: ${body}, ${tag}`).join();
    });

  for (const [event, title] of [
    ["your_move", "Dein Zug"],
    ["something_new", "Neues von deinem Match"],
  ]) {
    const data = JSON.stringify({
      event,
      code: "012345678",
      opponent: "Calm Heron",
      waiting: 1,
      language: "en",
    });
    await tab.devtools.send("ServiceWorker.deliverPushMessage", { ...address, data });
    for (let tries = 0; tries < 200 && !(await shown()).startsWith(title); tries++) {
      await tab.page.waitForTimeout(50);
    }
    assert.equal(await shown(), `${title}: Calm Heron, 012345678`);
  }
});

// A shared link that has opened the page on a phone, where the app may be installed.

import assert from "node:assert/strict";
import test from "node:test";
import { newPhone } from "./phone.js";

/** @typedef {import("./phone.js").Tab} Tab */

const ANDROID = "Mozilla/5.0 (Linux; Android 10; K) Chrome/140.0.0.0 Mobile Safari/537.36";
const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) Mobile/15E148 Safari/604.1";
/** And an iPad's. */
const MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.6 Safari/605.1.15";

const CODE = "AQAICv___________wFCHw";
const SEED = "18446744073709551615";

/**
 * @param {string} userAgent
 * @param {{ fingers?: number, installed?: boolean }} [options]
 * @returns {(tab: Tab) => Promise<void>}
 */
function device(userAgent, { fingers = 5, installed = false } = {}) {
  return async ({ devtools, page }) => {
    await devtools.send("Emulation.setUserAgentOverride", { userAgent });
    await page.addInitScript(
      ({ fingers, installed }) => {
        Object.defineProperty(navigator, "maxTouchPoints", { value: fingers });
        // A tab can't be made to look installed, but one query can be made to hold.
        const ask = matchMedia;
        globalThis.matchMedia = (query) =>
          ask(installed && query === "(display-mode: standalone)" ? "all" : query);
        const compile = WebAssembly.compileStreaming;
        WebAssembly.compileStreaming = (source) =>
          compile(source).finally(() => Object.assign(globalThis, { compiled: true }));
      },
      { fingers, installed },
    );
  };
}

/** @param {Tab} tab */
const offer = (tab) => tab.page.getByRole("link", { name: "Open in the app" });

test("the game waits for the choice, and Play here opens the link with nothing in the way", async (t) => {
  const tab = await (await newPhone(t)).visit(`code=${CODE}`, device(ANDROID));
  assert.equal(await offer(tab).getAttribute("href"), `tile-rotation://open?code=${CODE}`);
  await tab.page.waitForFunction(() => globalThis.compiled);
  // The first thing that a starting game does is claim the storage.
  assert.equal(await tab.page.evaluate(() => localStorage.length), 0);

  await tab.page.getByRole("button", { name: "Play here" }).tap();
  await tab.expect({ screen: "board", seed: SEED });
  assert(await tab.page.locator("#overlay").isHidden());
  await tab.reload();
  assert(await offer(tab).isHidden());
});

test("phones and tablets get the offer, for a query or a hash", async (t) => {
  const { visit } = await newPhone(t);
  for (const [userAgent, link, forTheApp] of [
    [ANDROID, "utm_source=mail&join=123456789", "join=123456789"],
    [IPHONE, `#code=${CODE}`, `code=${CODE}`],
    [MAC, "#join=123456789", "join=123456789"],
    [ANDROID, "code=a%26server%3Db", "code=a%26server%3Db"],
  ]) {
    const tab = await visit(link, device(userAgent));
    assert.equal(await offer(tab).getAttribute("href"), `tile-rotation://open?${forTheApp}`);
    await tab.page.close();
  }
});

test("a computer, the installed page and a link with nothing to open go straight to the game", async (t) => {
  const { visit } = await newPhone(t);
  for (const [link, prepare] of [
    [`code=${CODE}`, device(MAC, { fingers: 0 })],
    [`code=${CODE}`, device(ANDROID, { installed: true })],
    ["zipcode=1", device(IPHONE)],
  ]) {
    const tab = await visit(link, prepare);
    await tab.expect({ screen: "board" });
    await tab.page.close();
  }
});

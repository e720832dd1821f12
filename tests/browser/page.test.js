// The page around the game: loading, leaving and coming back.

import assert from "node:assert/strict";
import test from "node:test";
import { DENSITY, EXAMPLE, newPhone } from "./phone.js";

const AFTER_A_TAP = { board: "0202/1320/2003/0231", moves: 1 };

/** @param {import("./phone.js").Tab} tab */
async function makeAMove(tab) {
  await tab.tap(tab.tile(1, 1));
  return tab.expect(AFTER_A_TAP);
}

test("it shows its progress, then draws the board, and can be installed", async (t) => {
  const { site, visit } = await newPhone(t, [], DENSITY);
  let finish = () => {};
  site.halfway = new Promise((resolve) => {
    finish = resolve;
  });
  const tab = await visit(`${EXAMPLE}&utm_source=mail`);
  await tab.page.waitForFunction(() => document.querySelector("progress").position > 0.49);
  assert(await tab.page.evaluate(() => document.querySelector("progress").position <= 0.5));
  assert(await tab.page.locator("#tiles").isVisible());

  finish();
  await tab.expect({ board: "3202/1320/2003/0231" });
  assert(await tab.page.locator("#overlay").isHidden());
  // The first tile is dark at its bottom left and light at its top right.
  const [dark, light] = await tab.brightness([tab.tile(0.75, 1.25), tab.tile(1.25, 0.75)]);
  assert(dark + 100 < light, `${dark} is not much darker than ${light}`);
  const { installabilityErrors } = await tab.devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors, []);
});

test("a game outlasts a reload, a new version and going offline", async (t) => {
  const { site, play } = await newPhone(t);
  const tab = await play(EXAMPLE);
  await makeAMove(tab);
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  await tab.reload();
  await tab.expect(AFTER_A_TAP);

  await tab.update(site);

  site.stop();
  await tab.reload();
  await tab.expect(AFTER_A_TAP);
  const scripts = await tab.page.evaluate(() => [...document.scripts].map(({ src }) => src));
  assert.match(scripts.join(" "), /^\S+-next\/download\.js \S+-next\/main\.js$/);
  const stored = await tab.page.evaluate(() => caches.keys());
  assert.equal(stored.filter((name) => name.includes(" app-")).length, 1);
  await tab.tap(tab.button("undo"));
  await tab.expect({ board: "3202/1320/2003/0231", moves: 2 });
});

test("a second tab takes the game over, and the first can't overwrite it", async (t) => {
  const { play } = await newPhone(t);
  const first = await play(EXAMPLE);
  await makeAMove(first);
  const second = await play("");
  await second.expect(AFTER_A_TAP);
  await second.tap(second.tile(4, 4));
  await second.expect({ moves: 2 });

  await first.page.bringToFront();
  assert.equal(await first.message(), "The game has moved to another tab.");
  // Keys still reach the game behind the overlay.
  await first.page.locator("#game").press("z");
  await first.expect({ board: "3202/1320/2003/0231" });
  first.report = {};
  await first.page.getByRole("button", { name: "Play here" }).tap();
  await first.expect({ board: "0202/1320/2003/0232", moves: 2 });
});

test("it rests while left alone, stops its clock while hidden, and follows a turn of the phone", async (t) => {
  const tab = await (await newPhone(t, [], DENSITY)).play(EXAMPLE);
  await makeAMove(tab);
  // The clock shows for five seconds after a touch.
  await tab.page.waitForTimeout(8000);
  const draws = await tab.page.evaluate(async () => {
    let count = 0;
    const { drawArrays } = WebGL2RenderingContext.prototype;
    Object.assign(globalThis, { draws: () => count });
    WebGL2RenderingContext.prototype.drawArrays = function (...values) {
      count += 1;
      drawArrays.apply(this, values);
    };
    await new Promise((resolve) => setTimeout(resolve, 2000));
    return count;
  });
  assert.equal(draws, 0);

  const before = await tab.tap(tab.tile(4, 4)).then(() => tab.expect({ moves: 2 }));
  const start = Date.now();
  await tab.hideFor(6000);
  await tab.page.setViewportSize({ width: 844, height: 390 });
  const after = await tab.expect(({ board_rect: [, y, , height] }) => y + height <= 390 * DENSITY);
  assert(after.millis - before.millis < Date.now() - start - 3000);
  assert.equal(after.board, before.board);
  assert((await tab.page.evaluate(() => globalThis.draws())) > 0, "frames are not being counted");
});

test("a bad link is explained, as text", async (t) => {
  const tab = await (await newPhone(t)).visit("design=<b>plaid</b>");
  assert.match(await tab.message(), /^Something is wrong with this link. .*<b>plaid<\/b>/);
  await tab.page.getByRole("button", { name: "Play without it" }).tap();
  await tab.expect((report) => "board" in report);
});

test("on a static host it asks for nothing but its own files", async (t) => {
  const { site, play } = await newPhone(t);
  const tab = await play(EXAMPLE);
  await tab.tap(tab.button("menu"));
  assert(!("online" in (await tab.expect({ screen: "menu" })).buttons));
  assert.deepEqual(
    site.files.filter((file) => file.startsWith("api/")),
    [],
  );
});

test("it plays and saves over plain http, as `cargo xtask serve --lan` gives it", async (t) => {
  // A browser trusts 127.0.0.1, but not a name for it.
  const flags = ["--host-resolver-rules=MAP lan.test 127.0.0.1", "--no-proxy-server"];
  const { site, play } = await newPhone(t, flags);
  site.url = site.url.replace("127.0.0.1", "lan.test");
  const tab = await play(EXAMPLE);
  assert.equal(await tab.page.evaluate(() => isSecureContext), false);
  await makeAMove(tab);
  await tab.reload();
  await tab.expect(AFTER_A_TAP);
});

test("the privacy policy fits a phone, in light and dark, and leads to the notices", async (t) => {
  const { site, browser } = await newPhone(t);
  const page = await browser.newPage();
  await page.goto(`${site.url}privacy.html`);
  assert.equal(await page.locator("h1").textContent(), "Privacy");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  const ink = () => page.evaluate(() => getComputedStyle(document.body).color);
  assert.equal(await ink(), "rgb(27, 30, 43)");
  await page.emulateMedia({ colorScheme: "dark" });
  assert.equal(await ink(), "rgb(246, 241, 231)");
  await page.getByRole("link", { name: "Licences" }).tap();
  await page.getByText("SIL OPEN FONT LICENSE").waitFor();
});

test("without WebGL 2 it says so", async (t) => {
  const tab = await (await newPhone(t, ["--disable-webgl2"])).visit("");
  assert.match(await tab.message(), /needs WebGL 2/);
});

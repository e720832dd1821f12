// Nothing is lost to the browser: not to its Back, a reload, or a change of browser.

import assert from "node:assert/strict";
import test from "node:test";
import { EXAMPLE, newPhone } from "./phone.js";

/**
 * @param {import("./phone.js").Tab} tab
 * @param {string} name
 * @param {string} screen
 */
async function press(tab, name, screen) {
  await tab.tap(tab.button(name));
  await tab.expect({ screen });
}

test("Back closes one screen at a time, and leaves from the board", async (t) => {
  const tab = await (await newPhone(t)).play(EXAMPLE);
  await press(tab, "menu", "menu");
  await press(tab, "settings", "settings");
  for (const screen of ["menu", "board"]) {
    await tab.page.evaluate(() => history.back());
    await tab.expect({ screen });
  }
  await press(tab, "menu", "menu");
  await press(tab, "back", "board");
  await press(tab, "menu", "menu");
  await tab.reload();
  await tab.page.waitForFunction(() => history.state === null);
  await tab.page.goBack();
  assert.equal(tab.page.url(), "about:blank");
});

test("a reload keeps the time since the last move, and the keys and the wheel stay in the game", async (t) => {
  const tab = await (await newPhone(t)).play(`${EXAMPLE}.`);
  await tab.page.evaluate(() => {
    navigator.storage.persist = async () => Object.assign(globalThis, { asked: true }).asked;
    Object.assign(navigator, { standalone: false });
  });
  await tab.tap(tab.tile(1, 1));
  const moved = await tab.expect((report) => /Home Screen/.test(report.toast));
  assert(await tab.page.evaluate(() => globalThis.asked));
  await tab.page.waitForTimeout(3000);
  assert((await tab.reload()).millis >= moved.millis + 3000);

  await tab.page.locator("#game").press("Tab");
  assert.equal(await tab.page.evaluate(() => document.activeElement.id), "game");
  const { x, y } = tab.tile(2, 2);
  /** @param {{ deltaX?: number, deltaY?: number, ctrlKey?: boolean }} wheel */
  const roll = (wheel) =>
    tab.page.locator("#game").dispatchEvent("wheel", { clientX: x, clientY: y, ...wheel });
  await roll({ deltaX: 90 });
  await tab.expect({ scroll: [1, 0], zoom: 1 });
  await roll({ deltaY: -20, ctrlKey: true });
  await tab.expect((report) => report.zoom > 1);
});

test("a backup carries the games to another browser", async (t) => {
  /** @param {import("./phone.js").Tab} tab */
  async function openBackups(tab) {
    await press(tab, "menu", "menu");
    await press(tab, "settings", "settings");
    await tab.page.locator("#game").press("Shift+Tab");
    await tab.expect((report) => "import" in report.buttons && "export" in report.buttons);
  }
  const old = await (await newPhone(t)).play(EXAMPLE);
  await old.tap(old.tile(1, 1));
  const { games } = await old.expect({ moves: 1 });
  await openBackups(old);
  const download = old.page.waitForEvent("download");
  await old.tap(old.button("export"));
  assert.match((await download).suggestedFilename(), /^tile-rotation-backup-[\d-]+\.ron$/);

  const fresh = await (await newPhone(t)).play("seed=1");
  await openBackups(fresh);
  const chooser = fresh.page.waitForEvent("filechooser");
  await fresh.tap(fresh.button("import"));
  await (await chooser).setFiles(await (await download).path());
  await fresh.expect({ games, moves: 1 });
});

// Where the page keeps the games: all of them, whole, whatever the browser does.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";
import { backupWith } from "./games.js";
import { EXAMPLE, newPhone } from "./phone.js";

/** @typedef {import("./phone.js").Tab} Tab */

/**
 * @param {Tab} tab
 * @param {Buffer} buffer
 */
async function importBackup(tab, buffer) {
  await tab.press("menu settings");
  await tab.page.locator("#game").press("Shift+Tab");
  await tab.expect((report) => "import" in report.buttons);
  const chooser = tab.page.waitForEvent("filechooser");
  await tab.tap(tab.button("import"));
  await (await chooser).setFiles({ name: "backup.ron", mimeType: "text/plain", buffer });
  return tab.expect((report) => /backup/.test(report.toast));
}

/** @param {Tab} tab */
function fillLocalStorage({ page }) {
  return page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {
        // Too much: try half.
      }
    }
  });
}

/**
 * As on a disk that has this much left.
 * @param {Tab} tab
 * @param {number} [quotaSize] in bytes; without it, there is room again
 */
function limitRoom({ page, devtools }, quotaSize) {
  const { origin } = new URL(page.url());
  return devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
}

/**
 * A page of the same site that is not the game.
 * @param {Awaited<ReturnType<typeof newPhone>>} phone
 * @returns {Promise<Tab>}
 */
async function otherPage({ browser, site }) {
  const page = await browser.newPage();
  await page.goto(`${site.url}privacy.html`);
  return { page, devtools: await browser.newCDPSession(page) };
}

/** @param {Tab} tab */
function untilInDatabase({ page }) {
  return page.waitForFunction(() => Object.keys(localStorage).every((key) => !/\.ron/.test(key)));
}

test("what an earlier release kept in localStorage moves to the database whole", async (t) => {
  const phone = await newPhone(t);
  const folder = "tests/formats/version-1-games";
  const files = readdirSync(folder).map((name) => [
    name,
    readFileSync(`${folder}/${name}`, "utf8"),
  ]);
  const other = await otherPage(phone);
  const writeAsBefore = () =>
    other.page.evaluate((files) => {
      for (const [name, text] of files) localStorage.setItem(`tile-rotation/${name}`, text);
    }, files);
  await writeAsBefore();
  await fillLocalStorage(other);

  const tab = await phone.play("");
  const kinds = tab.report.games.map(({ kind, moves }) => `${kind} ${moves}`);
  assert.deepEqual(kinds, ["puzzle 0", "puzzle 4", "stones 2", "match 1", "stones 1"]);
  assert(tab.report.millis >= 61_000);
  const keys = await tab.page.evaluate(() => Object.keys(localStorage));
  assert(
    files.every(([name]) => !keys.includes(`tile-rotation/${name}`)),
    String(keys),
  );
  await tab.tap(tab.tile(1, 1));
  const { games, board } = await tab.expect({ moves: 1 });
  await untilInDatabase(tab);

  await other.page.evaluate(() => localStorage.clear());
  await writeAsBefore();
  await tab.reload();
  assert.equal((await tab.expect({ games, board })).toast, undefined);
});

test("2,000 imported games are all there after a reload, and can be played", async (t) => {
  const tab = await (await newPhone(t)).play("seed=1");
  const { games, board, toast } = await importBackup(tab, backupWith(1997));
  assert.match(toast, /2,000/);
  assert.equal(games.length, 2000);
  const again = await tab.reload();
  assert.deepEqual([again.games.length, again.board], [2000, board]);
  assert.deepEqual(again.games, games);

  await tab.tap(tab.tile(1, 1));
  const played = await tab.expect({ moves: 1 });
  await untilInDatabase(tab);
  await tab.reload();
  await tab.expect({ games: played.games, board: played.board });
});

test("an import that doesn't fit changes nothing, and says so", async (t) => {
  const phone = await newPhone(t);
  const other = await otherPage(phone);
  await limitRoom(other, 20_000);
  const tab = await phone.play(EXAMPLE);
  await tab.tap(tab.tile(1, 1));
  const { games, board } = await tab.expect({ moves: 1 });
  await untilInDatabase(tab);
  const stored = () =>
    tab.page.evaluate(() => {
      const names = tilePage.storedNames().filter((name) => !/^(game-|clock|last-run)/.test(name));
      return names.sort().map(tilePage.readStored);
    });
  const before = await stored();

  const refused = await importBackup(tab, backupWith(100));
  assert.match(refused.toast, /storage is full/);
  assert.deepEqual(refused.games, games);
  await tab.reload();
  await tab.expect({ games, board });
  assert.deepEqual(await stored(), before);
});

test("no move is lost when the tab closes at once, even if the database never had it", async (t) => {
  const { play } = await newPhone(t);
  let tab = await play(EXAMPLE);
  for (const moves of [1, 2]) {
    await tab.page.evaluate((isStuck) => {
      // No frame is painted after the one with the move, and no timer fires.
      globalThis.setTimeout = () => 0;
      if (isStuck) IDBTransaction.prototype.commit = IDBTransaction.prototype.abort;
    }, moves === 2);
    await tab.tap(tab.tile(moves, moves));
    await tab.page.close({ runBeforeUnload: true });
    tab = await play("");
    assert.equal(tab.report.moves, moves);
  }
});

test("a note that is older than the database replaces nothing", async (t) => {
  const tab = await (await newPhone(t)).play(EXAMPLE);
  await tab.page.evaluate(() => {
    // As when a power cut undoes what localStorage last did.
    Storage.prototype.removeItem = () => {};
  });
  await tab.tap(tab.tile(1, 1));
  await tab.expect({ moves: 1 });
  await tab.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await tab.tap(tab.tile(4, 4));
  await tab.expect({ moves: 2 });
  assert.equal((await tab.reload()).moves, 2);
});

test("a full localStorage stops neither the saving nor a second tab", async (t) => {
  const phone = await newPhone(t);
  await fillLocalStorage(await otherPage(phone));
  const first = await phone.play(EXAMPLE);
  await first.tap(first.tile(1, 1));
  assert.equal((await first.expect({ moves: 1 })).toast, undefined);
  assert.equal((await phone.play("")).report.moves, 1);
  assert.equal(await first.message(), "The game has moved to another tab.");
});

test("a full disk stops nothing and is told, and what it refused is saved once there is room", async (t) => {
  const phone = await newPhone(t);
  const other = await otherPage(phone);
  await Promise.all([fillLocalStorage(other), limitRoom(other, 1)]);
  const tab = await phone.play(EXAMPLE);
  await tab.tap(tab.tile(1, 1));
  await tab.expect((report) => report.moves === 1 && /storage is full/.test(report.toast));

  await limitRoom(other);
  await tab.tap(tab.tile(4, 4));
  await tab.page.waitForFunction(() => tilePage.storageBacklog() === undefined);
  await tab.expect({ moves: 2 });
  assert.equal((await tab.reload()).moves, 2);
});

test("a database that can't be opened is not written over", async (t) => {
  const { play, visit } = await newPhone(t);
  const first = await play(EXAMPLE);
  await first.tap(first.tile(1, 1));
  const { games } = await first.expect({ moves: 1 });
  await untilInDatabase(first);
  const blind = await visit("seed=1", ({ page }) =>
    page.addInitScript(() => {
      indexedDB.open = () => {
        throw new DOMException("", "UnknownError");
      };
    }),
  );
  await blind.expect((report) => /can't be saved/.test(report.toast));
  assert.deepEqual((await play("")).report.games, games);
});

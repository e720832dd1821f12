// A whole match between the native game and the page, and the screen of a player who waits.

import assert from "node:assert/strict";
import test from "node:test";
import { Desktop, startServer } from "./desktop.js";
import { newPhone } from "./phone.js";

/**
 * @typedef {Desktop | import("./phone.js").Tab} Player
 * @typedef {import("./phone.js").Report} Report
 */

/**
 * @param {Player} player
 * @param {number} column
 * @param {number} row
 * @returns {Promise<Report>}
 */
async function turn(player, column, row) {
  const { board } = player.report;
  await player.tap(player.tile(column, row));
  return player.expect((report) => report.board !== board);
}

/** @param {Player} player */
async function placeStone(player) {
  const { stones, masked, to_move } = await player.expect((report) =>
    report.status.startsWith("Your turn"),
  );
  const squares = [...stones.replaceAll("/", "")].map((stone, index) => ({
    stone,
    at: [(index % 4) + 1, Math.floor(index / 4) + 1],
  }));
  const free = squares.find(
    ({ stone, at }) => stone === "." && !masked.map(String).includes(`${at}`),
  );
  await player.press(to_move);
  await player.tap(player.tile(free.at[0], free.at[1]));
  await player.expect((report) => report.stones !== stones);
}

test("the native game and the page play a match, each on its own rotation", async (t) => {
  const server = await startServer(t);
  const desktop = await new Desktop().start(t, [`--server=${server}`, "--design=arcs"]);
  await desktop.press("menu stones friend change-the-rules rules-match");
  await desktop.press("columns-less columns-less rows-less rows-less rows-less");
  await desktop.press("back back online new-match");
  const { match } = await desktop.expect((report) => report.screen === "match");

  // The page is told of no server: it uses the one that served it.
  const phone = await newPhone(t);
  phone.site.url = `${server}/`;
  const tab = await phone.play(`join=${match.code}`);
  await tab.expect((report) => report.match?.colour === "white" && report.match.opponent !== null);
  await desktop.expect((report) => report.screen === "board" && report.match.opponent !== null);

  const boards = [(await turn(desktop, 1, 1)).board, (await turn(tab, 3, 4)).board];
  assert.notEqual(boards[0], boards[1]);
  const players = [desktop, tab];
  for (let move = 0; move < 16; move++) {
    if (move === 1) {
      await tab.page.waitForFunction(() => document.title.startsWith("(1) Your move"));
    }
    await placeStone(players[move % 2]);
    if (move === 1) await tab.page.waitForFunction(() => document.title === "Tile Rotation");
    if (move === 7) await tab.reload();
  }

  const scores = [];
  for (const [index, player] of players.entries()) {
    const { board, match } = await player.expect((report) => report.phase === "arrange");
    assert.equal(board, boards[index]);
    scores.push((await turn(player, 2, 2))[match.colour]);
    await player.press("done finish");
  }
  for (const player of players) {
    const { result } = await player.expect((report) => report.result !== undefined);
    assert.deepEqual([result.black, result.white], scores);
  }
});

/** Runs in the page. A headless browser has no screen to keep awake. */
function countWakeLocks() {
  globalThis.wakeLocks = 0;
  WakeLock.prototype.request = async () => {
    const lock = { released: false };
    lock.release = async () => {
      globalThis.wakeLocks -= lock.released ? 0 : 1;
      lock.released = true;
    };
    document.addEventListener("visibilitychange", () => document.hidden && lock.release());
    globalThis.wakeLocks += 1;
    return lock;
  };
}

test("the screen stays awake for as long as a live seek lasts, across a hidden spell", async (t) => {
  const server = await startServer(t);
  const phone = await newPhone(t);
  phone.site.url = `${server}/`;
  await phone.browser.addInitScript(countWakeLocks);
  const tab = await phone.play("seed=1");
  const held = (/** @type {number} */ count) =>
    tab.page.waitForFunction((count) => globalThis.wakeLocks === count, count);
  await tab.press("menu stones online");
  await held(0);
  await tab.press("seek-live");
  await held(1);
  await tab.hideFor(200);
  await held(1);
  await tab.press("cancel-seek-live");
  await held(0);
});

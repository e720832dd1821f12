// A second visit with years of games, beside one with a single game.

import { manyGames } from "../games.js";
import { inNewBrowser, median, printRow } from "./setting.js";
import { visit } from "./starts.js";

const GAMES = 10_000;
const ROUNDS = 5;
const MOST_RATIO = 1.25;

/**
 * @param {string} folder
 * @param {number} count
 * @returns {Promise<number>} in milliseconds
 */
async function visitWith(folder, count) {
  const times = [];
  await inNewBrowser(folder, async (browser, url) => {
    const page = await browser.newPage();
    await page.goto(url);
    await page.locator("#overlay").waitFor({ state: "hidden" });
    const games = manyGames(count);
    const files = [games.map((it) => it.file), games.map((it) => `(version:1,data:${it.text})`)];
    await page.evaluate((files) => globalThis.tilePage.storeTogether(...files), files);
    await page.close();
    // This visit puts them on the list.
    await visit(browser, url);
    for (let round = 0; round < ROUNDS; round++) times.push((await visit(browser, url)).millis);
  });
  return Math.round(median(times));
}

/** @param {string} game */
export async function measureManyGames(game) {
  const [one, many] = [await visitWith(game, 0), await visitWith(game, GAMES)];
  const ours = `${many} ms, ${(many / one).toFixed(2)} ×`;
  printRow(
    ["second visit, with 10,000 games", ours, `with one game ${one}`, `${MOST_RATIO} × one game`],
    many <= MOST_RATIO * one,
  );
}

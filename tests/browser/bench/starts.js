// From asking for the page to its finished picture, on a first visit and on a second.

import assert from "node:assert/strict";
import { BYTES_PER_SECOND, inNewBrowser, median, printRow, untilAtRest } from "./setting.js";

const ROUNDS = 5;
/** Chromium keeps compiled code only once it has compiled no more for two seconds. */
const STAY_MILLIS = 3000;
const MOST_RATIO = 1.25;

/** @typedef {{ millis: number, download: number }} Visit */

/**
 * @param {import("./setting.js").Browser} browser
 * @param {string} url
 * @returns {Promise<Visit>}
 */
export async function visit(browser, url) {
  const page = await browser.newPage();
  await page.goto(url);
  await untilAtRest(page, STAY_MILLIS);
  const { frames, shown, isGame, bytes } = await page.evaluate(async () => {
    const isGame = "tilePage" in globalThis;
    if (isGame) await navigator.serviceWorker.ready;
    const sizes = performance.getEntries().map((entry) => entry.transferSize ?? 0);
    return { ...globalThis.seen, isGame, bytes: sizes.reduce((sum, size) => sum + size) };
  });
  await page.close();
  // A bare page says nothing when its shaders are built, but from then on it draws the most.
  const most = Math.max(...frames.map((frame) => frame.draws));
  const millis = isGame ? shown : frames.find((frame) => frame.draws === most).ended;
  assert(millis > 0, `${url} was never shown`);
  return { millis, download: (1000 * bytes) / BYTES_PER_SECOND };
}

/**
 * @param {string} game
 * @param {string} bare
 */
export async function measureStarts(game, bare) {
  const pages = [
    [game, ""],
    [bare, ""],
    [bare, "?sprite"],
  ].map(([folder, query]) => ({ folder, query, first: [], second: [] }));
  // In turn, so that a change in the machine's load falls on all alike.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { folder, query, first, second } of pages) {
      await inNewBrowser(folder, async (browser, url) => {
        for (const visits of [first, second]) visits.push(await visit(browser, url + query));
      });
    }
  }

  /** @type {(visits: "first" | "second", value: (visit: Visit) => number) => number[]} */
  const medians = (visits, value) =>
    pages.map((page) => Math.round(median(page[visits].map(value))));
  /** @type {(figures: number[]) => string} */
  const baselines = ([, window, sprite]) =>
    `bare page ${window}; with a sprite and a label ${sprite}`;
  /** @type {(figure: string, figures: number[]) => void} */
  const compare = (figure, figures) => {
    const ratio = figures[0] / figures[1];
    const ours = `${figures[0]} ms, ${ratio.toFixed(2)} ×`;
    printRow([figure, ours, baselines(figures), `${MOST_RATIO} × bare page`], ratio <= MOST_RATIO);
  };
  const whole = medians("first", (it) => it.millis);
  console.log(`first visit to playable, at 9 Mbit/s\t${whole[0]} ms\t${baselines(whole)}\t\t`);
  compare(
    "the same, less the download",
    medians("first", (it) => it.millis - it.download),
  );
  compare(
    "second visit to playable",
    medians("second", (it) => it.millis),
  );
}

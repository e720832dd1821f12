// The script that a frame takes while a line turns, on a CPU as slow as a phone's.

import assert from "node:assert/strict";
import { Tab } from "../phone.js";
import { inNewBrowser, median, printRow, untilAtRest } from "./setting.js";

const SLOWDOWN = 4;
const MOST_RATIO = 1.1;
/** The browser compiles a function again, and better, once it has run for a while. */
const WARM_UP_MOVES = 15;
const MOVES = 9;
/** About as many as a move takes. */
const BARE_FRAMES = 15;

/** @param {string} rows */
const tall = (rows) => Array(5).fill(rows).join("/");
/** Two matched boards of 8×10, so that a tap turns a line. */
const ALIGNING = `board=${tall("01010101/32323232")}&solution=${tall("23232323/10101010")}`;

/** Runs in the page. However slowly it is drawn, a turn then has the frames of a 60 Hz screen. */
function tickWithFrames() {
  let now = performance.now();
  performance.now = () => now;
  const tick = () => {
    now += 1000 / 60;
    requestAnimationFrame(tick);
  };
  tick();
}

/**
 * @param {Tab} tab
 * @returns {Promise<{ millis: number, frames: number }>}
 */
async function spent(tab) {
  const { metrics } = await tab.devtools.send("Performance.getMetrics");
  const millis = 1000 * metrics.find(({ name }) => name === "ScriptDuration").value;
  return { millis, frames: await tab.page.evaluate(() => globalThis.seen.frames.length) };
}

/**
 * The mean over the frames of one move, from the touch until it has been saved and reported.
 * @param {Tab} tab
 */
async function millisPerFrame(tab) {
  const { board, buttons } = tab.report;
  const [x, y, width, height] = buttons["row-5"];
  const before = await spent(tab);
  await tab.page.touchscreen.tap(x + width / 2, y + height / 2);
  await tab.expect((report) => report.board !== board);
  const after = await spent(tab);
  assert.equal(tab.report.phase, "align");
  await untilAtRest(tab.page, 400);
  return (after.millis - before.millis) / (after.frames - before.frames);
}

/**
 * A bare page has nothing that moves, but it draws a frame whenever the pointer does.
 * @param {Tab} tab
 */
async function millisPerBareFrame(tab) {
  const before = await spent(tab);
  for (let step = 0; step < BARE_FRAMES; step++) await tab.page.mouse.move(step, 100);
  const after = await spent(tab);
  return (after.millis - before.millis) / (after.frames - before.frames);
}

/**
 * The milliseconds that `measure` gives at full speed, and slowed.
 * @param {string} folder
 * @param {string} query
 * @param {(tab: Tab) => Promise<number>} measure
 * @returns {Promise<string[]>}
 */
function atBothSpeeds(folder, query, measure) {
  return inNewBrowser(folder, async (browser, url) => {
    const page = await browser.newPage();
    const tab = new Tab(page, await browser.newCDPSession(page));
    await page.goto(`${url}?${query}`);
    await untilAtRest(page, 1000);
    await page.evaluate(tickWithFrames);
    // The thread's own time, which leaves out its waits for the software renderer.
    await tab.devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    /** @type {(moves: number, rate: number) => Promise<string>} */
    const play = async (moves, rate) => {
      await tab.devtools.send("Emulation.setCPUThrottlingRate", { rate });
      const times = [];
      for (let move = 0; move < moves; move++) times.push(await measure(tab));
      return median(times).toFixed(1);
    };
    await play(WARM_UP_MOVES, 1);
    return [await play(MOVES, 1), await play(MOVES, SLOWDOWN)];
  });
}

/**
 * @param {string} game
 * @param {string} bare
 */
export async function measureFrames(game, bare) {
  const ours = await atBothSpeeds(game, `report&${ALIGNING}`, millisPerFrame);
  const baseline = await atBothSpeeds(bare, "sprite", millisPerBareFrame);
  const ratio = Number(ours[1]) / Number(baseline[1]);
  const cells = [
    `script in a frame, a line turning on 8×10; with the CPU slowed ${SLOWDOWN} ×`,
    `${ours.join("; ")} ms, ${ratio.toFixed(2)} ×`,
    `a sprite and a label ${baseline.join("; ")}`,
    `${MOST_RATIO} × that page, slowed`,
  ];
  printRow(cells, ratio <= MOST_RATIO);
}

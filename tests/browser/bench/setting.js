// What the measurements share: a browser with nothing stored, and the form of a row.

import { chromium } from "playwright-core";
import { Host } from "../host.js";
import { findChromium, GRAPHICS } from "../phone.js";

/**
 * @typedef {{ draws: number, ended: number }} Frame
 * @typedef {import("playwright-core").BrowserContext} Browser
 */

export const BYTES_PER_SECOND = 9e6 / 8;

/** Runs in the page. It lists the frames that are drawn, and notes when the game is first shown. */
function watch() {
  const seen = { frames: [], shown: 0 };
  Object.assign(globalThis, { seen });
  let draws = 0;
  const endFrame = () => {
    seen.frames.push({ draws, ended: performance.now() });
    draws = 0;
  };
  const gl = WebGL2RenderingContext.prototype;
  for (const name of ["drawArrays", "drawArraysInstanced", "drawElementsInstanced"]) {
    const draw = gl[name];
    gl[name] = function (...values) {
      if (draws++ === 0) queueMicrotask(endFrame);
      draw.apply(this, values);
    };
  }
  new MutationObserver(() => {
    if (document.querySelector("#overlay[hidden]")) seen.shown ||= performance.now();
  }).observe(document, { subtree: true, attributeFilter: ["hidden"] });
}

/**
 * Serves a folder to a new browser, for as long as `use` takes.
 * @template T
 * @param {string} folder
 * @param {(browser: Browser, url: string) => Promise<T>} use
 * @returns {Promise<T>}
 */
export async function inNewBrowser(folder, use) {
  const host = await new Host(folder, watch).start();
  host.bytesPerSecond = BYTES_PER_SECOND;
  // With no folder named, the profile is a temporary one, whose caches work as usual.
  const browser = await chromium.launchPersistentContext("", {
    executablePath: findChromium(),
    args: GRAPHICS,
    env: { ...process.env, EGL_PLATFORM: "surfaceless" },
    // At a phone's pixel ratio, drawing in software would outweigh all else.
    viewport: { width: 390, height: 844 },
    locale: "en",
    hasTouch: true,
  });
  browser.setDefaultTimeout(60_000);
  try {
    return await use(browser, host.url);
  } finally {
    await browser.close();
    host.stop();
  }
}

/**
 * Waits until the page has drawn something, and then nothing for a while.
 * @param {import("playwright-core").Page} page
 * @param {number} millis
 */
export function untilAtRest(page, millis) {
  const isAtRest = (millis) => performance.now() - globalThis.seen.frames.at(-1)?.ended > millis;
  return page.waitForFunction(isAtRest, millis, { polling: 200 });
}

/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/**
 * @param {string[]} cells the figure, ours, the baseline and the target
 * @param {boolean} isMet
 */
export function printRow(cells, isMet) {
  console.log([...cells, isMet ? "met" : "missed"].join("\t"));
}

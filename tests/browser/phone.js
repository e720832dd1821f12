// Chromium as a phone: real touch events in, and the game's `?report` out.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { Player } from "./player.js";
import { Site } from "./site.js";

/**
 * @typedef {{ x: number, y: number, id?: number }} Point in CSS pixels
 * @typedef {Record<string, any>} Report
 */

/** A real phone's. It is nine times the pixels to draw, so only the tests of touch and layout use it. */
export const DENSITY = 3;
const TIMEOUT_MILLIS = 120_000;

/** With no GPU, Mesa draws a frame in a third of the time that Chromium's own SwiftShader takes. */
export const GRAPHICS =
  process.platform === "linux"
    ? ["--use-angle=gl-egl", "--ignore-gpu-blocklist", "--disable-gpu-compositing"]
    : [];

/** The worked example of docs/rules.md. */
export const EXAMPLE = "board=3202/1320/2003/0231&solution=3132/0201/2023/0201";

export function findChromium() {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((dir) => join(dir, "chromium"));
  const path = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert(path, "no chromium on the PATH: install it, or set CHROMIUM to a Chrome");
  return path;
}

/** Runs in the page, and lets {@link Tab.quickly} hold its clock. */
function installClock() {
  const now = performance.now.bind(performance);
  let [heldAt, lost] = [0, 0];
  performance.now = () => (heldAt || now()) - lost;
  globalThis.holdClock = (/** @type {boolean} */ hold) => {
    if (heldAt) lost += now() - heldAt;
    heldAt = hold ? now() : 0;
  };
}

/**
 * A site and a browser with nothing stored, which last until the test ends.
 * @param {import("node:test").TestContext} test
 * @param {string[]} flags
 * @param {number} density
 */
export async function newPhone(test, flags = [], density = 1) {
  const site = await new Site().start();
  test.after(() => site.stop());
  const profile = await mkdtemp(join(tmpdir(), "tile-rotation-browser-"));
  const browser = await chromium.launchPersistentContext(profile, {
    executablePath: findChromium(),
    // Emulation alone leaves a canvas's size in device pixels at a density of 1.
    args: [`--force-device-scale-factor=${density}`, ...GRAPHICS, ...flags],
    env: { ...process.env, EGL_PLATFORM: "surfaceless" },
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: density,
    locale: "en",
    isMobile: true,
    hasTouch: true,
  });
  browser.setDefaultTimeout(TIMEOUT_MILLIS);
  await browser.addInitScript(installClock);
  /** @type {Tab[]} */
  const tabs = [];
  test.after(async () => {
    await browser.close();
    await rm(profile, { recursive: true, force: true });
    assert.deepEqual(
      tabs.flatMap((tab) => tab.faults),
      [],
    );
  });

  /**
   * @param {string} query
   * @param {(tab: Tab) => Promise<unknown>} [prepare] runs before the page loads
   */
  async function visit(query, prepare) {
    const page = await browser.newPage();
    const tab = new Tab(page, await browser.newCDPSession(page), density);
    tabs.push(tab);
    await prepare?.(tab);
    await page.goto(`${site.url}?report&${query}`);
    return tab;
  }

  /** @param {string} query */
  async function play(query) {
    const tab = await visit(query);
    await tab.expect({ screen: "board" });
    return tab;
  }

  return { site, browser, visit, play };
}

export class Tab extends Player {
  /** @type {Report} */
  report = {};
  /** @type {string[]} */
  faults = [];

  /**
   * @param {import("playwright-core").Page} page
   * @param {import("playwright-core").CDPSession} devtools
   * @param {number} density
   */
  constructor(page, devtools, density) {
    super();
    this.density = density;
    this.page = page;
    this.devtools = devtools;
    page.on("pageerror", (error) => this.faults.push(String(error)));
    page.on("console", (message) => {
      const text = message.text();
      if (text.startsWith("{")) this.report = JSON.parse(text);
      else if (/panicked|%cERROR/.test(text)) this.faults.push(text);
    });
  }

  /**
   * Waits for a report with these fields.
   * @param {Report | ((report: Report) => boolean)} wanted
   */
  async expect(wanted) {
    const deadline = Date.now() + TIMEOUT_MILLIS;
    for (;;) {
      try {
        if (typeof wanted === "function") assert(wanted(this.report), JSON.stringify(this.report));
        else assert.deepEqual(this.report, { ...this.report, ...wanted });
        return this.report;
      } catch (error) {
        assert.deepEqual(this.faults, []);
        if (Date.now() > deadline) throw error;
      }
      await sleep(50);
    }
  }

  async reload() {
    this.report = {};
    await this.page.reload();
    return this.expect({ screen: "board" });
  }

  /**
   * Puts a new version on the site, and waits until the open page has fetched it.
   * @param {Site} site
   */
  async update(site) {
    site.version += "-next";
    await this.page.evaluate(async () => {
      const { serviceWorker } = navigator;
      const replaced = new Promise((resolve) =>
        serviceWorker.addEventListener("controllerchange", resolve),
      );
      document.dispatchEvent(new Event("visibilitychange"));
      await replaced;
    });
  }

  /**
   * Start and move list every finger that is down; end lists those that lift, or none for all.
   * @param {"Start" | "Move" | "End" | "Cancel"} phase
   * @param {Point[]} touchPoints
   */
  touch(phase, ...touchPoints) {
    return this.devtools.send("Input.dispatchTouchEvent", { type: `touch${phase}`, touchPoints });
  }

  /**
   * Makes a gesture take no time by the page's clock. Drawn in software, a frame can last long
   * enough to turn a tap into a long press.
   * @param {() => Promise<unknown>} gesture
   */
  async quickly(gesture) {
    await this.page.evaluate(() => globalThis.holdClock(true));
    await gesture();
    await this.page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      globalThis.holdClock(false);
    });
  }

  /** @param {Point} point */
  tap(point, times = 1) {
    return this.quickly(async () => {
      for (let tap = 0; tap < times; tap++) {
        await this.touch("Start", point);
        await this.touch("End");
      }
    });
  }

  /**
   * Moves a finger, and leaves it down.
   * @param {Point} from
   * @param {Point} to
   */
  async slide(from, to) {
    /** @param {number} part */
    const at = (part) => ({
      x: from.x + (to.x - from.x) * part,
      y: from.y + (to.y - from.y) * part,
    });
    await this.quickly(() => this.touch("Start", from).then(() => this.touch("Move", at(0.5))));
    await this.touch("Move", to);
  }

  /**
   * The green of each point on screen, from 0 to 255.
   * @param {Point[]} points
   * @returns {Promise<number[]>}
   */
  async brightness(points) {
    const png = (await this.page.screenshot({ scale: "css" })).toString("base64");
    return this.page.evaluate(
      async ([png, points]) => {
        const picture = await createImageBitmap(
          await (await fetch(`data:image/png;base64,${png}`)).blob(),
        );
        const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
        canvas.drawImage(picture, 0, 0);
        return points.map(({ x, y }) => canvas.getImageData(x, y, 1, 1).data[1]);
      },
      [png, points],
    );
  }

  /**
   * A headless tab is never hidden, so this tells the page what a browser would.
   * @param {number} millis
   */
  hideFor(millis) {
    return this.page.evaluate(async (millis) => {
      for (const hidden of [true, false]) {
        Object.defineProperties(document, {
          hidden: { value: hidden, configurable: true },
          visibilityState: { value: hidden ? "hidden" : "visible", configurable: true },
        });
        document.dispatchEvent(new Event("visibilitychange"));
        if (hidden) await new Promise((resolve) => setTimeout(resolve, millis));
      }
    }, millis);
  }

  /** What the page says in place of the game. */
  async message() {
    return this.page.locator("#message:not(:empty)").textContent();
  }
}

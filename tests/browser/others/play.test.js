// The page in Firefox, and in WebKit, which is all that an iPhone has.

import assert from "node:assert/strict";
import test from "node:test";
import { Host } from "../host.js";
import { EXAMPLE } from "../phone.js";
import { Driver, eventually } from "./driver.js";

const DRIVERS = {
  Firefox: process.env.GECKODRIVER ?? "geckodriver",
  WebKitGTK: "WebKitWebDriver",
};
const START = { screen: "board", board: "3202/1320/2003/0231", moves: 0 };
const AFTER_A_CLICK = { screen: "board", board: "0202/1320/2003/0231", moves: 1 };

/** Runs in the page, whose console WebDriver can't read. */
function watch() {
  const seen = { report: {}, faults: [] };
  Object.assign(globalThis, { seen });
  console.log = (text) => {
    if (String(text).startsWith("{")) seen.report = JSON.parse(text);
    else if (/%cERROR/.test(text)) seen.faults.push(text);
  };
  console.error = (...parts) => seen.faults.push(parts.join(" "));
  addEventListener("error", (event) => seen.faults.push(event.message));
  addEventListener("unhandledrejection", (event) => seen.faults.push(String(event.reason)));
}

/**
 * Waits for a report with these fields.
 * @param {Driver} browser
 * @param {import("../phone.js").Report} wanted
 */
async function expect(browser, wanted) {
  const { report, faults } = await eventually(async () => {
    const seen = await browser.evaluate(() => window.seen);
    if (seen.faults.length === 0) assert.deepEqual(seen.report, { ...seen.report, ...wanted });
    return seen;
  });
  assert.deepEqual(faults, []);
  return report;
}

for (const [name, program] of Object.entries(DRIVERS)) {
  test(`in ${name} it draws the board, takes a move, and has it after a reload`, async (t) => {
    const host = await new Host(process.env.TILE_WEB ?? "dist/web", watch).start();
    t.after(() => host.stop());
    const browser = await new Driver().start(t, program);
    await browser.send("POST", "/url", { url: `${host.url}?report&${EXAMPLE}` });
    const [left, top, width] = (await expect(browser, START)).board_rect;
    /** @type {(x: number, y: number) => import("../phone.js").Point} */
    const inFirstTile = (x, y) => ({ x: left + (x * width) / 4, y: top + (y * width) / 4 });
    /** @type {(dark: number[], light: number[]) => Promise<void>} */
    const expectShades = (...corners) =>
      eventually(async () => {
        const [dark, light] = await browser.brightness(corners.map(([x, y]) => inFirstTile(x, y)));
        assert(dark + 50 < light, `${dark} is not much darker than ${light}`);
      });
    await expectShades([0.25, 0.75], [0.75, 0.25]);

    await browser.click(inFirstTile(0.5, 0.5));
    await expect(browser, AFTER_A_CLICK);
    await expectShades([0.25, 0.25], [0.75, 0.75]);

    await browser.evaluate(() => {
      window.seen.report = {};
    });
    await browser.send("POST", "/refresh", {});
    await expect(browser, AFTER_A_CLICK);
    await expectShades([0.25, 0.25], [0.75, 0.75]);
  });
}

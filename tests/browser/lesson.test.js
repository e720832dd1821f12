// A first visit, by touch.

import assert from "node:assert/strict";
import test from "node:test";
import { newPhone } from "./phone.js";

test("the first question leads into stones, whose first problem is solved by touch", async (t) => {
  const tab = await (await newPhone(t)).visit("");
  await tab.expect({ screen: "welcome" });
  await tab.tap(tab.button("stones"));
  await tab.expect({ screen: "board", phase: "arrange" });
  await tab.tap(tab.button("hint"));
  const { hint } = await tab.expect((report) => report.hint !== undefined);
  const [column, row] = hint.match(/\d+/g).map(Number);
  await tab.tap(tab.tile(column, row), hint.endsWith("+") ? 1 : 2);
  await tab.expect({ phase: "solved" });
  assert.equal((await tab.reload()).problem.solved, true);
});

test("a level with clues is played by touch, and is still solved after a reload", async (t) => {
  const tab = await (await newPhone(t)).play("level=6");
  const twins = tab.report.clues.find((/** @type {string} */ clue) => clue.startsWith("twin"));
  const [column, row] = twins.match(/\d+/g).map(Number);
  await tab.tap(tab.tile(column, row));
  await tab.expect({ lit: twins, moves: 0 });

  while (tab.report.phase !== "solved") {
    await tab.tap(tab.button("hint"));
    const { hint, moves } = await tab.expect((report) => report.hint !== undefined);
    const [across, down] = hint.match(/\d+/g).map(Number);
    await tab.tap(tab.tile(across, down), hint.endsWith("+") ? 1 : 2);
    await tab.expect({ moves: moves + 1 });
  }
  assert.deepEqual((await tab.reload()).broken, []);
});

test("today's clues and problem are dealt between frames", async (t) => {
  const tab = await (await newPhone(t)).play("seed=1");
  await tab.tap(tab.button("menu"));
  await tab.expect({ screen: "menu" });
  await tab.tap(tab.button("daily-clues"));
  const { broken } = await tab.expect({ screen: "board", phase: "align" });
  assert(broken.length > 0);
  await tab.press("menu daily-problem");
  const { problem } = await tab.expect((report) => report.problem !== undefined);
  assert.equal(problem.number, null);
});

test("Tab leaves the canvas after its last button", async (t) => {
  const tab = await (await newPhone(t)).play("seed=1");
  await tab.page.locator("canvas").focus();
  const count = Object.keys(tab.report.buttons).length;
  for (let presses = 0; presses <= count; presses++) await tab.page.keyboard.press("Tab");
  await tab.page.waitForFunction(() => document.activeElement?.tagName !== "CANVAS");
});

// A first visit, by touch.

import assert from "node:assert/strict";
import test from "node:test";
import { newPhone } from "./phone.js";

test("the lesson is played to its end, and leads into the journey", async (t) => {
  const tab = await (await newPhone(t)).play("");
  while (tab.report.lesson.task) {
    const { step, task } = tab.report.lesson;
    const [column, row] = task.slice(0, -1).split(",").map(Number);
    await tab.tap(tab.tile(column, row), task.endsWith("+") ? 1 : 2);
    await tab.expect((report) => report.lesson.step === step + 1);
  }
  assert.equal(tab.report.phase, "solved");
  await tab.tap(tab.button("play"));
  const game = await tab.expect({ phase: "match", design: "basic", level: 1 });
  assert.equal(game.lesson, undefined);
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

test("today's clues are dealt between frames", async (t) => {
  const tab = await (await newPhone(t)).play("seed=1");
  await tab.tap(tab.button("menu"));
  await tab.expect({ screen: "menu" });
  await tab.tap(tab.button("daily-clues"));
  const { broken } = await tab.expect({ screen: "board", phase: "align" });
  assert(broken.length > 0);
});

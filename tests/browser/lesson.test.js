// A first visit, by touch.

import assert from "node:assert/strict";
import test from "node:test";
import { newPhone } from "./phone.js";

test("the lesson is played to its end, and leads to a ranked game", async (t) => {
  const tab = await (await newPhone(t)).play("");
  while (tab.report.lesson.task) {
    const { step, task } = tab.report.lesson;
    const [column, row] = task.slice(0, -1).split(",").map(Number);
    await tab.tap(tab.tile(column, row), task.endsWith("+") ? 1 : 2);
    await tab.expect((report) => report.lesson.step === step + 1);
  }
  assert.equal(tab.report.phase, "solved");
  await tab.tap(tab.button("play"));
  const game = await tab.expect({ phase: "match", design: "basic", ranked: true });
  assert.equal(game.lesson, undefined);
});

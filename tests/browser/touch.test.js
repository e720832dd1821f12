// The gestures, by the touch events that a phone's browser gets.

import assert from "node:assert/strict";
import test from "node:test";
import { DENSITY, EXAMPLE, newPhone } from "./phone.js";

test("taps and double-taps solve a puzzle, and never zoom the page", async (t) => {
  const tab = await (await newPhone(t, [], DENSITY)).play(EXAMPLE);
  await tab.tap(tab.tile(2, 1), 2);
  await tab.expect({ board: "3102/1320/2003/0231", moves: 1, phase: "match" });
  await tab.tap(tab.tile(3, 3));
  await tab.expect({ board: "3102/1320/2013/0231", moves: 2, phase: "align" });
  await tab.tap(tab.tile(1, 2), 2);
  await tab.expect({ board: "3102/0231/2013/0231", moves: 3 });
  await tab.tap(tab.tile(3, 1), 2);
  const { score } = await tab.expect({ board: "3132/0201/2023/0201", moves: 4, phase: "solved" });
  assert(score > 0);
  assert.equal(await tab.page.evaluate(() => visualViewport.scale), 1);
});

test("a long press steps through the designs, and selects nothing", async (t) => {
  const tab = await (await newPhone(t, [], DENSITY)).play("size=4x4&design=basic");
  const designs = "side-arrow end-arrow gradient diagonal arcs gender wavy basic".split(" ");
  for (const design of designs) {
    await tab.touch("Start", tab.tile(2, 2));
    await tab.expect({ design, moves: 0 });
    await tab.touch("End");
  }
  assert.equal(await tab.page.evaluate(() => String(getSelection())), "");
});

test("two fingers tap each their own tile, or zoom the board", async (t) => {
  const tab = await (await newPhone(t, [], DENSITY)).play("seed=1");
  const turned = [...tab.report.board];
  // The tiles at 1,1 and 4,4; a row takes nine characters.
  for (const index of [0, 30]) turned[index] = (Number(turned[index]) + 1) % 4;
  const [left, right] = [
    { ...tab.tile(1, 1), id: 1 },
    { ...tab.tile(4, 4), id: 2 },
  ];
  await tab.quickly(async () => {
    await tab.touch("Start", left);
    await tab.touch("Start", left, right);
    await tab.touch("End", left);
    await tab.touch("End");
  });
  await tab.expect({ board: turned.join(""), moves: 2, zoom: 1 });

  await tab.quickly(async () => {
    await tab.touch("Start", { ...tab.tile(2, 2), id: 1 }, { ...tab.tile(3, 3), id: 2 });
    await tab.touch("Move", { ...tab.tile(1.5, 1.5), id: 1 }, { ...tab.tile(3.5, 3.5), id: 2 });
  });
  await tab.touch("Move", left, right);
  await tab.touch("End");
  assert.equal((await tab.expect((report) => report.zoom > 1)).moves, 2);
  assert.equal(await tab.page.evaluate(() => visualViewport.scale), 1);
});

test("a cancelled touch does nothing", async (t) => {
  const tab = await (await newPhone(t, [], DENSITY)).play(EXAMPLE);
  await tab.quickly(() => tab.touch("Start", tab.tile(1, 1)).then(() => tab.touch("Cancel")));
  // Long enough for a touch that was left hanging to become a long press.
  await tab.page.waitForTimeout(1000);
  await tab.tap(tab.tile(4, 4));
  await tab.expect({ board: "3202/1320/2003/0232", moves: 1, design: "basic" });
});

test("stones are dragged from the tray, across the board and to the trash", async (t) => {
  const tab = await (await newPhone(t, [], DENSITY)).play("stones&size=6x6");
  /** A carried stone rides above the finger. */
  const below = (/** @type {import("./phone.js").Point} */ { x, y }) => ({
    x,
    y: y + tab.report.carry_lift / DENSITY,
  });
  const stones = (/** @type {string[]} */ ...rows) =>
    Array.from({ length: 6 }, (_, row) => rows[row] || "......").join("/");

  await tab.slide(tab.button("black"), below(tab.tile(1, 1)));
  await tab.touch("End");
  await tab.expect({ stones: stones("b....."), to_move: "white" });

  await tab.slide(tab.button("white"), below(tab.tile(4, 1)));
  await tab.touch("Cancel");
  await tab.slide(tab.tile(1, 1), below(tab.tile(4, 4)));
  await tab.touch("End");
  await tab.expect({ stones: stones("", "", "", "...b.."), to_move: "black" });

  await tab.slide(tab.tile(4, 4), below(tab.button("trash")));
  await tab.touch("End");
  await tab.expect({ stones: stones(), to_move: "white" });
});

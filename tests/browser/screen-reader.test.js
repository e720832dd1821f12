// Whole games by the accessibility tree alone: nothing here reads the report or the canvas.

import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import axe from "axe-core";
import { EXAMPLE, newPhone } from "./phone.js";

/** Two friends' game of 4×4, with every stone placed. */
const FULL_BOARD =
  "AQIBB0NsYXNzaWMEBAAACQIAAQAKAAQEt0jiSBACAAMCAhADMgIhAwECEQMiAiADMAIjAwMCMQMTAhIDM7QY";

class Reader {
  /** @param {import("./phone.js").Tab} tab */
  constructor({ page, devtools }) {
    this.page = page;
    this.devtools = devtools;
  }

  /** As Chromium gives them to a screen reader. */
  async nodes() {
    const { nodes } = await this.devtools.send("Accessibility.getFullAXTree");
    const byId = new Map(nodes.map((node) => [node.nodeId, node]));
    /** @type {(node: any) => string} */
    const words = (node) =>
      node?.name?.value || (node?.childIds ?? []).map((id) => words(byId.get(id))).join(" ");
    /** @type {(node: any) => any[]} */
    const inOrder = (node) =>
      node ? [node, ...(node.childIds ?? []).flatMap((id) => inOrder(byId.get(id)))] : [];
    return inOrder(nodes[0])
      .filter((node) => !node.ignored)
      .map((node) => ({
        role: node.role?.value,
        name: words(node),
        element: node.backendDOMNodeId,
      }));
  }

  /**
   * Waits for one.
   * @param {string} role
   * @param {RegExp} name
   */
  async find(role, name) {
    const deadline = Date.now() + 120_000;
    for (;;) {
      const nodes = await this.nodes();
      const found = nodes.find((node) => node.role === role && name.test(node.name));
      if (found) return found;
      assert(Date.now() < deadline, `no ${role} ${name} in ${JSON.stringify(nodes)}`);
      await sleep(50);
    }
  }

  /**
   * A screen reader's activation is a click with no finger.
   * @param {string} role
   * @param {RegExp} name
   */
  async press(role, name) {
    const backendNodeId = (await this.find(role, name)).element;
    const { object } = await this.devtools.send("DOM.resolveNode", { backendNodeId });
    const functionDeclaration = "function () { this.focus(); this.click(); }";
    await this.devtools.send("Runtime.callFunctionOn", {
      objectId: object.objectId,
      functionDeclaration,
    });
  }

  /**
   * Presses, and returns the next words of the status line or the log.
   * @param {string} role
   * @param {RegExp} name
   * @param {"status" | "log"} region
   * @returns {Promise<string>}
   */
  async pressAndHear(role, name, region) {
    const before = (await this.find(region, /^/)).name.replace(/\W/g, "\\$&");
    await this.press(role, name);
    return (await this.find(region, new RegExp(`^(?!${before}$)`))).name;
  }

  async assertAxeFindsNothing() {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() => globalThis.axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  }
}

/**
 * @param {import("node:test").TestContext} t
 * @param {string} query
 */
async function listen(t, query) {
  const tab = await (await newPhone(t)).visit(query);
  const reader = new Reader(tab);
  await reader.find("button", /^Use a screen reader$/);
  await reader.assertAxeFindsNothing();
  await reader.press("button", /^Use a screen reader$/);
  await (query ? reader.find("grid", /^The board/) : reader.find("dialog", /learn/));
  return { tab, reader };
}

/** @param {Reader} reader */
async function solveFirstProblem(reader) {
  await reader.find("heading", /^Link \d black stones$/);
  const hint = await reader.pressAndHear("button", /^Hint$/, "status");
  await reader.press("button", new RegExp(`^${hint.match(/^Turn \w+ \d/)[0]}$`));
  await reader.find("status", /^Yes: a string of/);
}

/**
 * Each row sets its tiles' left and right, and each column their top and bottom. So a twin in a
 * pinned line tells how its fellow's line must lie, and that line then counts as known.
 * @param {Reader} reader
 */
async function solveTwins(reader) {
  const tiles = async () =>
    (await reader.nodes())
      .filter(({ role }) => role === "gridcell")
      .map(({ name }) => {
        const [, column, row, down, across] = name.match(
          /^(column \d+), (row \d+), \w+ (\w+) and (\w+)/,
        );
        const twins = [...name.matchAll(/twin of (column \d+, row \d+)/g)].map((twin) => twin[1]);
        return {
          place: `${column}, ${row}`,
          lines: [column, row],
          sides: [down, across],
          twins,
          name,
        };
      });
  const known = new Set((await tiles()).flatMap((it) => (/pinned/.test(it.name) ? it.lines : [])));
  for (let all = await tiles(); all.some(({ name }) => /broken/.test(name)); all = await tiles()) {
    const pairs = all.flatMap((tile) =>
      tile.twins.map((twin) => [tile, all.find((it) => it.place === twin)]),
    );
    const [tile, twin, way] = pairs
      .flatMap((pair) => [0, 1].map((way) => [...pair, way]))
      .find(([tile, twin, way]) => known.has(tile.lines[way]) && !known.has(twin.lines[way]));
    known.add(twin.lines[way]);
    if (tile.sides[way] === twin.sides[way]) continue;
    const said = await reader.pressAndHear(
      "button",
      new RegExp(`^Turn ${twin.lines[way]}$`),
      "log",
    );
    assert(said.includes(`Turned ${twin.lines[way]}.`), said);
  }
}

test("a problem and a clue puzzle are solved, and axe finds nothing", async (t) => {
  const { reader } = await listen(t, "");
  await reader.assertAxeFindsNothing();
  await reader.press("button", /^Stones/);
  await solveFirstProblem(reader);
  await reader.press("button", /^Menu$/);
  await reader.press("button", /^Settings$/);
  await reader.find("switch", /^Sound$/);
  await reader.assertAxeFindsNothing();
  await reader.press("button", /^Back$/);
  await reader.find("button", /^Puzzle/);
  await reader.assertAxeFindsNothing();
  await reader.press("button", /^Puzzle/);
  await reader.press("button", /^Map$/);
  await reader.press("button", /^Twins: 0 of/);
  await reader.assertAxeFindsNothing();
  await reader.press("button", /^Twins, 2 of/);
  await reader.find("heading", /^Twins/);
  await solveTwins(reader);
  await reader.find("status", /^Every clue holds$/);
});

test("a stone game is played to its end, and the computer's moves are announced", async (t) => {
  const { reader } = await listen(t, "stones&size=4x4");
  for (const name of [/^Menu$/, /^Stones/, /^Play the computer/, /^Inventor/, /^Other rules/]) {
    await reader.press("button", name);
  }
  for (const [side, from] of [
    ["Columns", 8],
    ["Rows", 10],
  ]) {
    for (let size = from; size > 4; size -= 2)
      await reader.press("button", new RegExp(`^${side}: ${size}, less$`));
    await reader.find("button", new RegExp(`^${side}: 4, less$`));
  }
  await reader.press("button", /^Back$/);
  await reader.press("button", /^Start$/);
  await reader.press("button", /^New Black stone$/);
  const free = /^column \d, row \d, \w+ \w+ and \w+$/;
  for (let status = "Your turn"; status.startsWith("Your turn"); ) {
    await reader.pressAndHear("gridcell", free, "log");
    // Once the best arrangement is known, a first game points to it instead of to Done.
    status = (await reader.find("status", /^Your turn|Done|gold dot/)).name;
  }
  await reader.find("log", /White plays column \d, row \d/);
  await reader.press("button", /^Done$/);
  // The game asks only if a better arrangement was left, which depends on the deal.
  const { name } = await reader.find("button", /^(Finish|Review)$/);
  await reader.assertAxeFindsNothing();
  if (name === "Finish") await reader.press("button", /^Finish$/);
  await reader.find("status", /win|draw/);
});

test("the question before the end of arranging is a dialog", async (t) => {
  const { reader } = await listen(t, `code=${FULL_BOARD}`);
  await reader.press("button", /^Done$/);
  await reader.find("dialog", /^Done arranging/);
  await reader.assertAxeFindsNothing();
  await reader.press("button", /^Finish$/);
  await reader.find("status", /lit stones/);
});

test("the mirror lies over the board, and leaves touch, keys and rest as they were", async (t) => {
  const { tab, reader } = await listen(t, EXAMPLE);
  await tab.expect((report) => report.access_tree !== undefined);
  const under = await tab.page.evaluate(
    ({ x, y }) => document.elementFromPoint(x, y).textContent,
    tab.tile(2, 1),
  );
  assert.match(under, /^column 2, row 1,/);
  await tab.tap(tab.tile(2, 1), 2);
  await tab.expect({ board: "3102/1320/2003/0231", moves: 1 });

  await tab.page.getByRole("gridcell", { name: "column 3, row 4" }).focus();
  for (const key of ["ArrowUp", "Enter"]) await tab.page.keyboard.press(key);
  await tab.expect({ phase: "align", moves: 2 });
  await tab.page.keyboard.press("Escape");
  await reader.find("button", /^Settings$/);
  await tab.expect({ screen: "menu" });
  const frames = await tab.page.evaluate(async () => {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    let count = 0;
    const request = requestAnimationFrame;
    globalThis.requestAnimationFrame = (frame) => ++count && request(frame);
    await new Promise((resolve) => setTimeout(resolve, 2000));
    return count;
  });
  assert.equal(frames, 0);

  await tab.reload();
  await reader.find("grid", /^The board/);
});

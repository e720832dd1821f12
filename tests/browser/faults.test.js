// A game that traps as it starts: the page says where, and the third start goes on without it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import test from "node:test";
import { EXAMPLE, newPhone } from "./phone.js";

/**
 * Runs in the page. It traps with no message, as an optimised game does.
 * @param {{ step: string, id: string }} where
 */
function trapAt({ step, id }) {
  // One function, `f`, which is `unreachable`.
  const hex = "0061736d0100000001040160000003020100070501016600000a05010300000b";
  const bytes = Uint8Array.from(hex.match(/../g), (byte) => parseInt(byte, 16));
  const trap = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports.f;
  if (step === "Showing") WebGL2RenderingContext.prototype.drawArrays = () => trap();
  else {
    Object.defineProperty(globalThis, "tilePage", {
      set(page) {
        const readStored = (name) => (name === `game-${id}.ron` ? trap() : page.readStored(name));
        Object.defineProperty(globalThis, "tilePage", { value: { ...page, readStored } });
      },
      configurable: true,
    });
  }
}

for (const step of ["Showing", "Reading"]) {
  test(`after two traps while ${step.toLowerCase()} a game, it is kept and the rest can be exported`, async (t) => {
    const { play, visit } = await newPhone(t);
    const first = await play(EXAMPLE);
    await first.tap(first.tile(1, 1));
    const { id } = (await first.expect({ moves: 1 })).games[0];
    await first.page.close();

    const details = new RegExp(
      `Tile Rotation [\\d.]+: ${step} game-${id}\\.ron\\nRuntimeError: unreachable\\n.*wasm-function`,
      "s",
    );
    for (let start = 0; start < 2; start++) {
      const { page, faults } = await visit("", (tab) =>
        tab.page.addInitScript(trapAt, { step, id }),
      );
      await page.getByText("The game has hit a fault.").waitFor();
      assert.match(await page.locator("main").innerText(), details);
      await page.locator("#details").click();
      assert.match(await page.evaluate(() => String(getSelection())), details);
      await page.close();
      faults.length = 0;
    }

    const tab = await visit("", ({ page }) =>
      page.addInitScript(() => {
        navigator.share = async ({ text }) => Object.assign(globalThis, { shared: text });
      }),
    );
    const { games, moves } = await tab.expect({ screen: "left-out" });
    assert.deepEqual([moves, games.some((game) => game.id === id)], [0, step === "Showing"]);
    await tab.tap(tab.button("fault-details"));
    assert.match(
      await (await tab.page.waitForFunction(() => globalThis.shared)).jsonValue(),
      details,
    );
    const names = await tab.page.evaluate(() => tilePage.storedNames());
    assert(names.includes(`game-${id}.ron${step === "Reading" ? ".aside-1" : ""}`), String(names));

    await tab.press("close menu settings");
    await tab.page.locator("#game").press("Shift+Tab");
    await tab.expect((report) => "export" in report.buttons);
    const download = tab.page.waitForEvent("download");
    await tab.tap(tab.button("export"));
    const backup = await readFile(await (await download).path(), "utf8");
    assert.equal(backup.includes(`id:${BigInt(`0x${id}`)},`), step === "Showing");
    await tab.reload();
  });
}

test("a tab that opens in the background starts only when it is seen", async (t) => {
  const { play, visit } = await newPhone(t);
  const first = await play(EXAMPLE);
  const behind = await visit("", ({ page }) =>
    page.addInitScript(() =>
      Object.defineProperty(document, "hidden", { value: true, configurable: true }),
    ),
  );
  await behind.page.waitForFunction(() => document.querySelector("progress").position === 1);
  await first.tap(first.tile(1, 1));
  await first.expect({ moves: 1 });
  await behind.hideFor(0);
  await behind.expect({ moves: 1 });
});

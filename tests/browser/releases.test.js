// What earlier releases left in a browser. Their pages kept each file in localStorage under
// `tile-rotation/NAME`, with the same text as on a desktop, where these samples were played.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";
import { newPhone } from "./phone.js";

const RELEASES = [
  { release: "cf79442", rows: "10113131/21330222/33010231/", games: "match 3, puzzle 3" },
  {
    release: "61809b0",
    rows: "33033230/11130311/01103012/",
    games: "clues 3, clues 3, match 3, match 3, puzzle 3, puzzle 4, puzzle 71, stones 2",
  },
];

for (const { release, rows, games } of RELEASES) {
  test(`what ${release} stored opens whole, and moves to the database`, async (t) => {
    const { browser, site, play } = await newPhone(t);
    const folder = `tests/formats/release-${release}`;
    const stored = readdirSync(folder).map((name) => [
      `tile-rotation/${name}`,
      readFileSync(`${folder}/${name}`, "utf8"),
    ]);
    // Both also noted which tab might save.
    stored.push(["tile-rotation/tab", "0.5"]);
    const other = await browser.newPage();
    await other.goto(`${site.url}privacy.html`);
    await other.evaluate((stored) => {
      for (const [key, text] of stored) localStorage.setItem(key, text);
    }, stored);

    const tab = await play("");
    const kinds = tab.report.games.map(({ kind, moves }) => `${kind} ${moves}`);
    assert.equal(kinds.sort().join(", "), games);
    assert(tab.report.board.startsWith(rows), tab.report.board);
    assert.deepEqual([tab.report.ranked, tab.report.toast], [true, undefined]);

    await tab.tap(tab.tile(8, 1));
    const played = await tab.expect({ moves: 4 });
    await tab.page.waitForFunction(() =>
      Object.keys(localStorage).every((key) => !/\.ron/.test(key)),
    );
    await tab.reload();
    await tab.expect({ games: played.games, board: played.board });
    const read = (name) => tab.page.evaluate((name) => tilePage.readStored(name), name);
    assert.match(await read("statistics.ron"), /6191/);
    assert.match(await read("presets.ron"), /My rules 1/);
    assert.match(await read("settings.ron"), /left_handed: ?true/);
    assert.match(await read("players.ron"), /Sunny Owl 811|Violet Badger 211/);
  });
}

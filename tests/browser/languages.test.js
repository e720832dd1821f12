// The page and the game in the player's language, with only that one fetched and kept.

import assert from "node:assert/strict";
import test from "node:test";
import { newPhone } from "./phone.js";

/** @param {import("./phone.js").Tab} tab */
function preferJapanese({ page }) {
  return page.addInitScript(() => {
    Object.defineProperty(navigator, "languages", { value: ["zh-TW", "ja-JP", "en"] });
  });
}

/**
 * The languages that the worker has for offline play.
 * @param {import("./phone.js").Tab} tab
 * @returns {Promise<string[]>}
 */
function keptLanguages({ page }) {
  return page.evaluate(async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = (await Promise.all(opened.map((cache) => cache.keys()))).flat();
    return requests.flatMap(({ url }) => url.match(/languages\/(.+)\/messages/)?.[1] ?? []);
  });
}

test("the browser's language is fetched alone, works offline, and yields to the setting", async (t) => {
  const phone = await newPhone(t);
  let finishDownload = () => {};
  phone.site.halfway = new Promise((resolve) => {
    finishDownload = resolve;
  });
  const tab = await phone.visit("seed=1", preferJapanese);
  await tab.page.getByRole("progressbar", { name: "読み込み中" }).waitFor();
  finishDownload();
  const { language, status } = await tab.expect((report) => report.status !== undefined);
  assert.equal(language, "ja", "the first report waits for the language");
  assert.match(status, /タイル/);

  await tab.press("menu settings language language-de");
  await tab.expect({ language: "de" });
  while ((await keptLanguages(tab)).length < 2) await tab.page.waitForTimeout(100);
  const fetched = phone.site.files.flatMap((file) => file.match(/languages\/(.+)\//)?.[1] ?? []);
  assert.deepEqual([...new Set(fetched)], ["ja", "de"]);

  phone.site.stop();
  assert.equal((await tab.reload()).language, "de");
  assert.equal(await tab.page.locator("html").getAttribute("lang"), "de");
  await tab.press("menu settings language language-ru");
  await tab.expect((report) => report.language === "de" && /Sprache/.test(report.toast));
  assert.equal((await tab.reload()).language, "de", "it stands in until Russian can be fetched");
  assert.equal(await tab.page.locator("html").getAttribute("lang"), "de");
});

test("a new version has every language that was used, so one can be chosen offline and stays", async (t) => {
  const { site, visit } = await newPhone(t);
  const tab = await visit("seed=1", preferJapanese);
  await tab.expect({ language: "ja" });
  while ((await keptLanguages(tab)).length < 1) await tab.page.waitForTimeout(100);
  await tab.press("menu settings language language-de");
  while ((await keptLanguages(tab)).length < 2) await tab.page.waitForTimeout(100);
  await tab.update(site);

  site.stop();
  await tab.press("language-ja");
  await tab.expect({ language: "ja" });
  assert.equal((await tab.reload()).language, "ja");
  await tab.press("menu settings language language-de");
  await tab.expect({ language: "de" });
  const { language, toast } = await tab.reload();
  assert.deepEqual([language, toast], ["de", undefined]);
});

test("plain Chinese after Traditional does not give Simplified, while loading or after", async (t) => {
  const { site, visit } = await newPhone(t);
  const tab = await visit("seed=1", ({ page }) =>
    page.addInitScript(() => {
      Object.defineProperty(navigator, "languages", { value: ["zh-TW", "zh", "en"] });
    }),
  );
  assert.equal(await tab.page.locator("html").getAttribute("lang"), "en");
  assert.equal((await tab.expect({ screen: "board" })).language, "en");
  assert(site.files.every((file) => !file.includes("/languages/")));
});

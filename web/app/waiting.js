// "Your move" in the tab's title, and on the installed page's icon.

import { localize } from "./localize.js";
import { clearNews } from "./push.js";

/** @typedef {{ code: string, stage: string, moves: number }} Listed */

/** Browsers wake a hidden tab about once a minute at best. */
const ASK_MILLIS = 30_000;
const usualTitle = document.title;
let waiting = 0;

/** @type {{ list: string, token: string } | undefined} */
let watched;
/** @type {ReturnType<typeof setInterval> | undefined} */
let timer;

export function showTitle() {
  document.title = waiting > 0 ? localize("page-your-move", { count: waiting }) : usualTitle;
}

/** @param {number} count */
function show(count) {
  waiting = count;
  showTitle();
  if ("setAppBadge" in navigator) navigator.setAppBadge(count).catch(() => {});
}

async function ask() {
  if (!watched) return;
  const headers = { Authorization: `Bearer ${watched.token}` };
  const response = await fetch(watched.list, { headers });
  const { matches } = /** @type {{ matches: Listed[] }} */ (await response.json());
  if (!document.hidden) return;
  show(matches.filter(({ stage }) => stage === "your_turn").length);
  // The player may have moved on another device.
  const answered = matches.filter(({ stage, moves }) => stage === "their_turn" && moves > 0);
  clearNews(answered.map(({ code }) => code));
}

/**
 * @param {number} count
 * @param {string | undefined} list
 * @param {string | undefined} token
 */
export function showWaiting(count, list, token) {
  watched = list && token ? { list, token } : undefined;
  show(count);
}

document.addEventListener("visibilitychange", () => {
  clearInterval(timer);
  // With no network the title stays as it is.
  if (document.hidden) timer = setInterval(() => ask().catch(() => {}), ASK_MILLIS);
});

// The game decides on the language. Until it runs, the page guesses the same way, so that it loads
// in that language and fetches it beside the game.

import { localize } from "./localize.js";
import messages from "./messages.js";
import { element } from "./overlay.js";
import { showTitle } from "./waiting.js";

/** A copy of the player's setting, which is otherwise in a file that only the game reads. */
const KEY = "tile-rotation-language";
const IN_USE = "tile-rotation-language-in-use";

/** `cargo xtask web` fills it in. English has none: it is in the game. */
const FILES = /** @type {Record<string, string[]>} */ (
  /** @type {unknown} */ ("{{language-files}}")
);

/** @type {Map<string, Promise<ArrayBuffer[]>>} */
const fetched = new Map();

/** @returns {string[]} */
export function browserLanguages() {
  return [...navigator.languages];
}

/**
 * A tag without its region. Chinese has two scripts, which a region may stand for.
 * @param {string} tag
 * @returns {string}
 */
function writtenForm(tag) {
  return /^zh[-_](hant|tw|hk|mo)\b/i.test(tag) ? "zh-hant" : tag.toLowerCase().split(/[-_]/)[0];
}

/**
 * After Traditional Chinese, a plain `zh` means that too.
 * @param {string} tag
 * @param {number} place
 * @param {string[]} tags
 * @returns {string}
 */
function withScript(tag, place, tags) {
  const isTraditional = tags.slice(0, place).some((other) => writtenForm(other) === "zh-hant");
  return isTraditional && /^zh$/i.test(tag) ? "zh-Hant" : tag;
}

/**
 * @param {string} key
 * @returns {string | null}
 */
function recall(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    // Where storage is switched off, there is nothing.
    return null;
  }
}

/** @returns {string | null} */
export function lastLanguage() {
  return recall(IN_USE);
}

/** @returns {string} */
function guess() {
  const chosen = new URLSearchParams(location.search).get("language") ?? recall(KEY);
  const tags = Object.keys(messages);
  const found = (chosen === null ? browserLanguages().map(withScript) : [chosen]).map(
    (wanted) =>
      tags.find((tag) => tag.toLowerCase() === wanted.toLowerCase()) ??
      tags.find((tag) => writtenForm(tag) === writtenForm(wanted)),
  );
  return found.find(Boolean) ?? "en";
}

/** @param {string} tag */
function labelPage(tag) {
  document.documentElement.lang = tag;
  element("game", HTMLElement).setAttribute("aria-label", localize("page-board"));
  element("progress", HTMLElement).setAttribute("aria-label", localize("page-loading"));
  element("open-app", HTMLElement).textContent = localize("page-open-in-app");
  element("play-here", HTMLElement).textContent = localize("page-play-in-browser");
  document.getElementById("use-screen-reader")?.replaceChildren(localize("page-use-screen-reader"));
  showTitle();
}

/**
 * @param {string} file
 * @returns {Promise<ArrayBuffer>}
 */
async function download(file) {
  const response = await fetch(new URL(file, import.meta.url));
  // A hotel's login page is no language.
  if (!response.ok || response.headers.get("Content-Type")?.includes("html")) {
    throw new Error(`${file} could not be fetched`);
  }
  return response.arrayBuffer();
}

/**
 * @param {string} tag
 * @returns {Promise<ArrayBuffer[]>}
 */
export function fetchLanguage(tag) {
  const files = fetched.get(tag) ?? Promise.all((FILES[tag] ?? []).map(download));
  fetched.set(tag, files);
  files.catch(() => fetched.delete(tag));
  return files;
}

export function prepareLanguage() {
  const tag = guess();
  labelPage(tag);
  fetchLanguage(tag);
}

/**
 * @param {string} tag
 * @param {string | undefined} setting
 * @param {boolean} isAskedFor
 */
export function useLanguage(tag, setting, isAskedFor) {
  labelPage(tag);
  const worker = navigator.serviceWorker;
  const tell = () =>
    worker.ready.then(({ active }) => active?.postMessage({ language: tag, setting }));
  if (worker) {
    // A new version may have been fetched before the old one's worker heard of this.
    worker.oncontrollerchange = tell;
    tell();
  }
  const address = new URL(location.href);
  if (!isAskedFor && address.searchParams.has("language")) {
    address.searchParams.delete("language");
    history.replaceState(history.state, "", address);
  }
  try {
    localStorage.setItem(IN_USE, tag);
    if (setting) localStorage.setItem(KEY, setting);
    else localStorage.removeItem(KEY);
  } catch {
    // The next guess may then be wrong, and the game puts it right.
  }
}

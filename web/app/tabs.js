// One tab at a time plays and saves: the one that was opened last. Every move is saved as it is
// made, so that tab carries on exactly where the other stood.

import { localize } from "./localize.js";
import { stop } from "./overlay.js";

const KEY = "tile-rotation/tab";
const thisTab = String(Math.random());
/** For a tab that finds no room for its claim. Each message says whether its sender did. */
const claims = new BroadcastChannel(KEY);
let claimed = false;
let isTakenOver = false;

export function claimStorage() {
  try {
    localStorage.setItem(KEY, thisTab);
    claimed = true;
  } catch {
    // Storage is full or switched off.
  }
  claims.postMessage(claimed);
  claims.onmessage = (event) => {
    isTakenOver ||= !claimed || !event.data;
    ownsStorage();
  };
  addEventListener("storage", ownsStorage);
  // A page that was frozen has missed its storage events.
  document.addEventListener("visibilitychange", ownsStorage);
}

/** @returns {boolean} */
export function ownsStorage() {
  isTakenOver ||= claimed && (localStorage.getItem(KEY) ?? thisTab) !== thisTab;
  if (!isTakenOver) return true;
  stop(localize("page-other-tab"), localize("page-play-in-this-tab"));
  return false;
}

// One tab at a time plays and saves: the one that was opened last. Every move is saved as it is
// made, so that tab carries on exactly where the other stood.

import { localize } from "./localize.js";
import { stop } from "./overlay.js";

const KEY = "tile-rotation/tab";
const thisTab = String(Math.random());
let claimed = false;

export function claimStorage() {
  try {
    localStorage.setItem(KEY, thisTab);
    claimed = true;
  } catch {
    // Storage is full or switched off, which the game tells the player when it first saves.
  }
  addEventListener("storage", ownsStorage);
  // A page that was frozen has missed its storage events.
  document.addEventListener("visibilitychange", ownsStorage);
}

/** @returns {boolean} */
export function ownsStorage() {
  if (!claimed || (localStorage.getItem(KEY) ?? thisTab) === thisTab) return true;
  stop(localize("page-other-tab"), localize("page-play-in-this-tab"));
  return false;
}

// Offers to hand a shared link to the app. The choice comes before the game starts, because the
// page would otherwise take a match's only free seat.

import { element } from "./overlay.js";

/** @returns {boolean} */
function isPhoneBrowser() {
  const { userAgent, maxTouchPoints } = navigator;
  // An iPad calls itself a Mac, and no Mac has a touch screen.
  const isIpad = userAgent.includes("Macintosh") && maxTouchPoints > 1;
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  return (isIpad || /Android|iPhone|iPad|iPod/.test(userAgent)) && !isInstalled;
}

/** @returns {string | undefined} */
function linkForTheApp() {
  for (const part of [location.search, location.hash]) {
    const parameters = new URLSearchParams(part.slice(1));
    if (parameters.has("clues") || parameters.has("level")) {
      return `tile-rotation://open?${parameters}`;
    }
    for (const name of ["join", "code"]) {
      const value = parameters.get(name);
      if (value) return `tile-rotation://open?${name}=${encodeURIComponent(value)}`;
    }
  }
  return undefined;
}

/**
 * Settles once the game is to be played here: at once, if there is nothing to offer.
 * @returns {Promise<void>}
 */
export async function offerTheApp() {
  const link = linkForTheApp();
  if (!link || !isPhoneBrowser()) return;
  const offer = element("offer", HTMLElement);
  element("open-app", HTMLAnchorElement).href = link;
  offer.hidden = false;
  const decline = element("play-here", HTMLButtonElement);
  await new Promise((resolve) => decline.addEventListener("click", resolve));
  offer.hidden = true;
}

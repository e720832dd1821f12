// Loads and starts the game.

import { compiled, Refused } from "./download.js";
import { tellOfTrap, watchForTraps } from "./faults.js";
import init from "./game.js";
import { prepareLanguage } from "./language.js";
import { localize } from "./localize.js";
import { offerTheApp } from "./offer.js";
import { element, stop, uncovered } from "./overlay.js";
import * as page from "./page.js";
import { openStorage } from "./storage.js";

/** A context that is lost sooner than this after loading would only be lost again. */
const SETTLED_MILLIS = 10_000;

/** @param {HTMLCanvasElement} canvas */
function guard(canvas) {
  for (const gesture of ["contextmenu", "touchstart"]) {
    canvas.addEventListener(gesture, (event) => event.preventDefault(), { passive: false });
  }
  // Tab moves between the game's buttons. The page has nothing else to move to.
  canvas.addEventListener("keydown", (event) => {
    if (event.key === "Tab" && !event.ctrlKey && !event.altKey) event.preventDefault();
  });
  canvas.addEventListener("webglcontextlost", () => {
    if (document.hidden) document.addEventListener("visibilitychange", () => location.reload());
    else if (performance.now() > SETTLED_MILLIS) location.reload();
    else stop(localize("page-graphics-lost"), localize("page-try-again"));
  });
}

/** Keeps a copy for playing offline, and looks for a new version on each return to the page. */
async function keepOffline() {
  if (!("serviceWorker" in navigator)) return;
  const registration = await navigator.serviceWorker.register("worker.js");
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(console.warn);
  });
}

/**
 * @param {unknown} error
 * @returns {string}
 */
function explain(error) {
  if (error instanceof Refused) return localize("page-server-status", { status: error.status });
  // That is how a browser reports a download that failed or broke off.
  if (error instanceof TypeError) return localize("page-no-connection");
  return localize("page-load-failed");
}

/** A hidden tab gets no frames, so it would take the game over and never finish starting. */
async function untilSeen() {
  while (document.hidden) {
    await new Promise((seen) =>
      document.addEventListener("visibilitychange", seen, { once: true }),
    );
  }
}

async function start() {
  prepareLanguage();
  const staysHere = offerTheApp();
  const canvas = element("game", HTMLCanvasElement);
  // The game asks for the same, and gets this one, which was made while it downloaded.
  if (!canvas.getContext("webgl2", { antialias: false })) {
    stop(localize("page-needs-webgl"));
    return;
  }
  Object.assign(globalThis, { tilePage: page });
  guard(canvas);
  watchForTraps();
  const [module] = await Promise.all([compiled, staysHere.then(untilSeen).then(openStorage)]);
  await init({ module_or_path: module });
  // Copying the game would slow its first frames.
  uncovered.then(keepOffline).catch(console.warn);
}

start().catch((/** @type {unknown} */ error) => {
  console.error(error);
  tellOfTrap(error);
  stop(explain(error), localize("page-try-again"));
});

// An optimised game ends at a fault with no word, so the page says where it was.

import { localize } from "./localize.js";
import { element, stop } from "./overlay.js";
import { store } from "./storage.js";

/** The game reads it at its next start. */
const FILE = "trap.txt";
const MOST_FRAMES = 50;
const MOST_CHARACTERS = 8000;

let step = "";
let hasTrapped = false;

/** @param {string} words */
export function noteStep(words) {
  step = words;
}

/**
 * Covers the game if it has trapped. Only the first trap is told, since later ones follow from it.
 * @param {unknown} error
 */
export function tellOfTrap(error) {
  if (!(error instanceof Error) || hasTrapped) return;
  const overflows = /^(Range|Internal)Error$/.test(error.name) && /wasm/.test(error.stack ?? "");
  if (!(error instanceof WebAssembly.RuntimeError || overflows)) return;
  hasTrapped = true;
  // Only Chromium's stack begins with the message.
  const stack = error.stack?.replace(`${error}\n`, "") ?? "";
  const words = `${step}\n${error}\n${stack}`.slice(0, MOST_CHARACTERS);
  store(FILE, words);
  stop(localize("page-fault"), localize("page-carry-on"));
  Object.assign(element("details", HTMLElement), { textContent: words, hidden: false });
}

export function watchForTraps() {
  // Chromium's usual ten would all be inside the panic.
  Object.assign(Error, { stackTraceLimit: MOST_FRAMES });
  addEventListener("error", (event) => tellOfTrap(event.error));
  addEventListener("unhandledrejection", (event) => tellOfTrap(event.reason));
}

// What covers the canvas while the game loads, and whenever it can't be played.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

const overlay = element("overlay", HTMLElement);
const mirror = element("mirror", HTMLElement);
const message = element("message", HTMLElement);
const button = element("reload", HTMLButtonElement);
export const progress = element("progress", HTMLProgressElement);

button.addEventListener("click", () => location.reload());

let tellUncovered = () => {};
/** @type {Promise<void>} */
export const uncovered = new Promise((resolve) => {
  tellUncovered = resolve;
});

export function hide() {
  if (message.textContent) return;
  tellUncovered();
  overlay.hidden = true;
  mirror.hidden = false;
  // A screen reader that is already in use starts at the title.
  mirror.querySelector("h1")?.focus({ preventScroll: true });
}

/**
 * Covers the game for good. The first reason stands, since later ones follow from it.
 * @param {string} reason
 * @param {string} [action] the label of a button that reloads the page
 */
export function stop(reason, action) {
  if (message.textContent) return;
  message.textContent = reason;
  button.textContent = action ?? "";
  button.hidden = action === undefined;
  progress.hidden = true;
  overlay.hidden = false;
  mirror.hidden = true;
}

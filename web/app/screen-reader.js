// Turns the mirror on, and passes on to the game what is done to it.

import { makeTabStop } from "./mirror.js";
import { element } from "./overlay.js";

/** @typedef {(what: "start" | "press" | "press-other-way" | "go-to", key: string) => void} Ask */

/** A player who has asked once is not made to ask again. */
const KEY = "tile-rotation-screen-reader";

/**
 * Across and down.
 * @type {Record<string, number[]>}
 */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const root = element("mirror", HTMLElement);
const canvas = element("game", HTMLCanvasElement);

/**
 * @param {Event} event
 * @returns {string}
 */
function keyOf({ target }) {
  return (target instanceof HTMLElement && target.dataset.key) || "";
}

/**
 * The board wraps round, and so do the arrows.
 * @param {Element} cell
 * @param {number[]} step
 */
function focusNeighbour(cell, [across, down]) {
  const rows = [...root.querySelectorAll("[role=row]")].map((row) => [...row.children]);
  const row = rows.findIndex((cells) => cells.includes(cell));
  const cells = rows.at((row + down) % rows.length) ?? [];
  const next = cells.at((rows[row].indexOf(cell) + across) % cells.length);
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/** @param {Ask} ask */
function passOnKeys(ask) {
  /** @param {KeyboardEvent} event */
  const handle = (event) => {
    const { key, target, type } = event;
    if (!["Tab", "Enter", " ", ...Object.keys(ARROWS)].includes(key)) {
      canvas.dispatchEvent(new KeyboardEvent(type, event));
    } else if (type === "keydown" && key !== "Tab" && target instanceof Element) {
      if (!target.matches("[role=gridcell]")) return;
      event.preventDefault();
      if (ARROWS[key]) focusNeighbour(target, ARROWS[key]);
      else if (!event.repeat) ask(event.shiftKey ? "press-other-way" : "press", keyOf(event));
    }
  };
  root.addEventListener("keydown", handle);
  root.addEventListener("keyup", handle);
}

/**
 * A real finger or mouse is handed to the canvas, gestures and all. A screen reader's has no
 * pointer that could be captured, and ends in a click.
 * @param {Ask} ask
 */
function passOnPointers(ask) {
  let wasHandedOver = false;
  root.addEventListener("pointerdown", (event) => {
    try {
      canvas.setPointerCapture(event.pointerId);
    } catch {
      // It is a screen reader's.
    }
    wasHandedOver = canvas.hasPointerCapture(event.pointerId);
    if (wasHandedOver) canvas.dispatchEvent(new PointerEvent(event.type, event));
  });
  root.addEventListener("click", (event) => {
    if (!wasHandedOver || event.detail === 0) ask("press", keyOf(event));
    wasHandedOver = false;
  });
  for (const gesture of ["contextmenu", "touchstart", "wheel"]) {
    root.addEventListener(gesture, (event) => event.preventDefault(), { passive: false });
  }
  root.addEventListener("wheel", (event) => canvas.dispatchEvent(new WheelEvent("wheel", event)));
}

/** @param {Ask} ask */
function start(ask) {
  canvas.setAttribute("aria-hidden", "true");
  // The game makes the canvas a stop for Tab when it opens its window.
  const skipCanvas = () => canvas.tabIndex < 0 || canvas.setAttribute("tabindex", "-1");
  new MutationObserver(skipCanvas).observe(canvas, { attributeFilter: ["tabindex"] });
  skipCanvas();
  passOnKeys(ask);
  passOnPointers(ask);
  root.addEventListener("focusin", (event) => {
    const { target } = event;
    if (target instanceof Element && target.matches("[role=gridcell]")) makeTabStop(target);
    ask("go-to", keyOf(event));
  });
  ask("start", "");
}

/** @param {Ask} ask */
export function onScreenReader(ask) {
  const onClick = () => {
    start(ask);
    try {
      localStorage.setItem(KEY, "yes");
    } catch {
      // The button is then there again on the next visit.
    }
  };
  try {
    if (localStorage.getItem(KEY)) return start(ask);
  } catch {
    // Storage is switched off.
  }
  element("use-screen-reader", HTMLButtonElement).addEventListener("click", onClick, {
    once: true,
  });
}

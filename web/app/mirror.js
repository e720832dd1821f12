// Keeps the DOM like the game's access tree, so that a screen reader can read the canvas.

import { element } from "./overlay.js";

/**
 * As src/view/ui/access_tree/item.rs describes it.
 * @typedef {object} Item
 * @property {string} key
 * @property {string} role
 * @property {string} label
 * @property {string} detail
 * @property {boolean | null} is_on
 * @property {boolean} is_disabled
 * @property {number[]} bounds
 * @property {Item[]} children
 */

/**
 * The roles that an element has by itself.
 * @type {Record<string, string>}
 */
const TAGS = { text: "p", title: "h1", heading: "h2", button: "button" };

const root = element("mirror", HTMLElement);
let shownScreen = "";

/**
 * @param {Item} item
 * @returns {HTMLElement}
 */
function create({ key, role }) {
  const node = document.createElement(role === "switch" ? "button" : (TAGS[role] ?? "div"));
  Object.assign(node.dataset, { key, role });
  if (!TAGS[role]) node.setAttribute("role", role);
  if (role === "title" || role === "gridcell") node.tabIndex = -1;
  return node;
}

/**
 * Writing the same value again would have a live region read out again.
 * @param {HTMLElement} node
 * @param {string} name
 * @param {string | boolean | null} value
 */
function set(node, name, value) {
  if (value === null) node.removeAttribute(name);
  else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
}

/**
 * @param {HTMLElement} node
 * @param {Item} item
 * @param {number[]} corner its parent's top left
 */
function update(node, item, [x, y]) {
  const [left, top, right, bottom] = item.bounds;
  const [width, height] = [right - left, bottom - top].map((side) => Math.max(side, 1));
  set(node, "style", `left:${left - x}px;top:${top - y}px;width:${width}px;height:${height}px`);
  set(node, item.role === "switch" ? "aria-checked" : "aria-pressed", item.is_on);
  // `disabled` would throw the focus out of a button that has just been pressed.
  set(node, "aria-disabled", item.is_disabled || null);
  set(node, "aria-description", item.detail || null);
  if (item.children.length > 0) {
    set(node, "aria-label", item.label || null);
    updateChildren(node, item.children, item.bounds);
  } else if (node.textContent !== item.label) {
    node.textContent = item.label;
  }
}

/**
 * An element that stays is never moved, since that would cost it the focus.
 * @param {HTMLElement} parent
 * @param {Item[]} items
 * @param {number[]} corner
 */
function updateChildren(parent, items, corner) {
  const roles = new Map(items.map(({ key, role }) => [key, role]));
  /** @type {Map<string | undefined, HTMLElement>} */
  const kept = new Map();
  for (const node of /** @type {HTMLElement[]} */ ([...parent.children])) {
    const { key = "", role = "" } = node.dataset;
    if (roles.get(key) === role) kept.set(key, node);
    else node.remove();
  }
  items.forEach((item, index) => {
    const node = kept.get(item.key) ?? create(item);
    update(node, item, corner);
    if (parent.children[index] !== node) parent.insertBefore(node, parent.children[index] ?? null);
  });
}

/**
 * Tab stops at one cell, and the arrows do the rest.
 * @param {Element | null} wanted
 */
export function makeTabStop(wanted) {
  const stop = root.querySelector('[role=gridcell][tabindex="0"]');
  if (wanted) stop?.setAttribute("tabindex", "-1");
  (wanted ?? stop ?? root.querySelector("[role=gridcell]"))?.setAttribute("tabindex", "0");
}

/** @param {string} json */
export function mirror(json) {
  const { screen, items } = /** @type {{ screen: string, items: Item[] }} */ (JSON.parse(json));
  const hadFocus = root.contains(document.activeElement);
  updateChildren(root, items, [0, 0]);
  makeTabStop(null);
  // A new screen is read from its title, and so is one whose button in focus has gone.
  if (screen !== shownScreen || (hadFocus && !root.contains(document.activeElement))) {
    const title = root.querySelector("h1") ?? root.querySelector("button");
    title?.focus({ preventScroll: true });
  }
  shownScreen = screen;
}

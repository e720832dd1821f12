// Each open screen is an entry of the history, so that Back closes it. From the board Back leaves.

/** @returns {number} */
function depthOfEntry() {
  const state = /** @type {unknown} */ (history.state);
  return typeof state === "number" ? state : 0;
}

let wanted = 0;
let depth = depthOfEntry();
/** The game has moved through the history itself, and the browser has yet to say so. */
let isMoving = false;

function catchUp() {
  if (isMoving) return;
  while (depth < wanted) history.pushState(++depth, "");
  if (depth > wanted) {
    isMoving = true;
    history.go(wanted - depth);
  }
}

/** @param {number} screens */
export function setDepth(screens) {
  wanted = screens;
  catchUp();
}

/** @param {() => void} closeScreen */
export function onBack(closeScreen) {
  addEventListener("popstate", () => {
    depth = depthOfEntry();
    for (; !isMoving && wanted > depth; wanted--) closeScreen();
    isMoving = false;
    catchUp();
  });
}

// Work that mustn't delay the frame that asked for it, nor be lost with the tab.

/** @type {(() => void)[]} */
const queue = [];

function runQueued() {
  for (const task of queue.splice(0)) task();
}

/** @param {() => void} task */
export function afterPaint(task) {
  queue.push(task);
  if (document.hidden) runQueued();
  else requestAnimationFrame(() => setTimeout(runQueued));
}

document.addEventListener("visibilitychange", runQueued);
addEventListener("pagehide", runQueued);

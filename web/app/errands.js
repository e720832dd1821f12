// Work that mustn't delay the frame that asked for it, nor be lost with the tab.

/** @type {(() => void)[]} */
const waiting = [];

function runWaiting() {
  for (const errand of waiting.splice(0)) errand();
}

/** @param {() => void} errand */
export function afterPaint(errand) {
  waiting.push(errand);
  if (document.hidden) runWaiting();
  else requestAnimationFrame(() => setTimeout(runWaiting));
}

document.addEventListener("visibilitychange", runWaiting);
addEventListener("pagehide", runWaiting);

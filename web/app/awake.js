// Keeps the screen from dimming. A browser gives the lock back whenever the page is hidden.

let isWanted = false;
/** @type {WakeLockSentinel | undefined} */
let lock;
/** Changes go one at a time, so that no lock is granted after its release was asked for. */
let changing = Promise.resolve();

async function follow() {
  if (!isWanted) await lock?.release();
  else if (!document.hidden && (lock?.released ?? true)) {
    lock = await navigator.wakeLock.request("screen");
  }
}

function change() {
  // It is refused on a low battery, and missing without HTTPS. The screen then dims as ever.
  if ("wakeLock" in navigator) changing = changing.then(follow).catch(() => {});
}

/** @param {boolean} isOn */
export function stayAwake(isOn) {
  isWanted = isOn;
  change();
}

document.addEventListener("visibilitychange", change);
// A browser may grant it only after a touch.
addEventListener("pointerup", change);

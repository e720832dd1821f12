// What the game may ask of the page. src/app/hosts/web/page.rs declares and describes each function.

import { localize } from "./localize.js";
import { element, hide, stop } from "./overlay.js";

export { stayAwake } from "./awake.js";
export { noteStep } from "./faults.js";
export { keepStorage, openFile, saveFile } from "./files.js";
export { onBack, setDepth } from "./history.js";
export { browserLanguages, fetchLanguage, lastLanguage, useLanguage } from "./language.js";
export { mirror } from "./mirror.js";
export { clearNews, subscribe, takesPush, unsubscribe } from "./push.js";
export { onScreenReader } from "./screen-reader.js";
export {
  onStorageBacklog,
  readStored,
  storageBacklog,
  store,
  storedNames,
  storeTogether,
} from "./storage.js";
export { afterPaint } from "./tasks.js";
export { showWaiting } from "./waiting.js";
export { hide as ready };

/** The parameters that start nothing, and so stay in the address. */
const LASTING = new Set(["language", "report", "server"]);

/**
 * tile-server marks the pages that it serves, so that no other host is ever asked.
 * @returns {string | undefined}
 */
export function ownServer() {
  if (!document.querySelector('meta[name="tile-server"]')) return undefined;
  return new URL(".", location.href).href;
}

/** @returns {string[]} */
export function takeParameters() {
  const query = new URLSearchParams(location.search);
  const address = new URL(location.href);
  address.search = String(new URLSearchParams([...query].filter(([name]) => LASTING.has(name))));
  history.replaceState(history.state, "", address);
  const server = ownServer();
  if (server && !query.has("server")) query.set("server", server);
  return [...query].map(([name, value]) => (value ? `${name}=${value}` : name));
}

/** @returns {string | undefined} */
export function takeLink() {
  if (!/(code|join|clues|level)=/.test(location.hash)) return undefined;
  const link = location.origin + location.pathname + location.hash;
  history.replaceState(history.state, "", location.pathname + location.search);
  return link;
}

/** @param {string} reason */
export function refuse(reason) {
  const query = new URLSearchParams(location.search);
  history.replaceState(
    history.state,
    "",
    location.pathname + (query.has("report") ? "?report" : ""),
  );
  stop(localize("page-bad-link", { reason }), localize("page-play-without-link"));
}

/** @returns {Float32Array} */
export function safeArea() {
  const style = getComputedStyle(element("safe-area", HTMLElement));
  const sides = [style.paddingTop, style.paddingRight, style.paddingBottom, style.paddingLeft];
  return Float32Array.from(sides, (side) => parseFloat(side) || 0);
}

/** @returns {number} */
export function textScale() {
  // On an iPhone only this font follows the system's setting. Elsewhere `medium` does.
  const isIos = navigator.maxTouchPoints > 0 && CSS.supports("font", "-apple-system-body");
  const probe = element("safe-area", HTMLElement);
  probe.style.font = isIos ? "-apple-system-body" : "medium sans-serif";
  return parseFloat(getComputedStyle(probe).fontSize) / (isIos ? 17 : 16);
}

/** @param {string} colour */
export function tint(colour) {
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}

/**
 * @param {string} text
 * @returns {Promise<boolean>}
 */
export async function share(text) {
  if ("share" in navigator) {
    try {
      await navigator.share({ text });
      return false;
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return false;
    }
  }
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page that isn't served over HTTPS has no clipboard.
    prompt(localize("page-copy-prompt"), text);
    return false;
  }
}

/** @returns {Promise<string | null>} */
export async function paste() {
  try {
    return await navigator.clipboard.readText();
  } catch {
    return prompt(localize("page-paste-prompt"));
  }
}

/** @param {(factor: number) => void} magnify */
export function onPinch(magnify) {
  // Safari has events of its own for it. The others send the wheel's, with Control down.
  let scale = 1;
  for (const name of ["gesturestart", "gesturechange"]) {
    addEventListener(name, (event) => {
      event.preventDefault();
      const now = "scale" in event ? Number(event.scale) : 1;
      // On a touch screen the game sees the fingers themselves.
      if (name === "gesturechange" && navigator.maxTouchPoints === 0) magnify(now / scale);
      scale = now;
    });
  }
  /** @param {WheelEvent} event */
  const onWheel = (event) => {
    if (!(event.target instanceof HTMLCanvasElement)) return;
    event.preventDefault();
    if (!event.ctrlKey) return;
    event.stopPropagation();
    magnify(Math.exp(Math.max(-25, Math.min(25, -event.deltaY)) / 100));
  };
  addEventListener("wheel", onWheel, { capture: true, passive: false });
}

/** @param {Uint32Array} pattern */
export function vibrate(pattern) {
  if ("vibrate" in navigator) navigator.vibrate([...pattern]);
}

/** The canvas keeps every key to itself, Tab too, for as long as it has the focus. */
export function releaseKeys() {
  if (document.activeElement instanceof HTMLCanvasElement) document.activeElement.blur();
}

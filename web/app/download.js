// Fetches and compiles the game. The page runs this first, and it imports nothing, so that the
// download need not wait for the other scripts.

const PROGRESS_STEPS = 20;
const WASM = "application/wasm";

/** The site answered, but not with the game. */
export class Refused extends Error {
  /** @param {number} status */
  constructor(status) {
    super(`the site answered ${status}`);
    this.status = status;
  }
}

/** @param {ReadableStream<Uint8Array>} body */
async function showProgress(body) {
  const bar = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
  const reader = body.getReader();
  let bytes = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    bytes += chunk.value.length;
    // Drawing the bar for every chunk would slow the download.
    bar.value = (bar.max * Math.round((PROGRESS_STEPS * bytes) / bar.max)) / PROGRESS_STEPS;
  }
}

/** @returns {Promise<WebAssembly.Module>} */
async function download() {
  const response = await fetch(new URL("game_bg.wasm", import.meta.url));
  const copy = response.clone().body;
  if (!response.ok || !copy) throw new Refused(response.status);
  // A download that breaks off fails the compiler too, which reports it.
  showProgress(copy).catch(() => {});
  // A browser keeps the compiled code only of a response that is passed on as it came. Setting the
  // type on the others lets any static server do.
  return WebAssembly.compileStreaming(
    response.headers.get("Content-Type") === WASM
      ? response
      : new Response(response.body, { headers: { "Content-Type": WASM } }),
  );
}

export const compiled = download();
// The page asks for the outcome later, or never if it can't run the game.
compiled.catch(() => {});

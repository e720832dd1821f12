// A page that tile-server serves plays online through it, as a match's link expects.

const home = new URL(".", location.href).href;
const KEY = `tile-rotation/host ${home}`;
const PATIENCE_MILLIS = 10_000;

/** The address of the page's own host, if that is a tile-server. Set by {@link askHost}. */
export let server = "";

/** @returns {Promise<boolean>} */
async function probe() {
  const signal = AbortSignal.timeout(PATIENCE_MILLIS);
  const response = await fetch("api/v1/leaderboards/basic?limit=1", { signal });
  if (response.status === 429 || response.status >= 500) throw new Error("the host is busy");
  return response.ok && (await response.text()).includes('"entries":');
}

/** Only a first visit waits for the answer, so that a bad connection never holds up the game. */
export async function askHost() {
  const answer = probe().then((isServer) => (isServer ? home : ""));
  answer.then((found) => localStorage.setItem(KEY, found)).catch(() => {});
  server = remembered() ?? (await answer.catch(() => ""));
}

/** @returns {string | null} */
function remembered() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

// Backups, and keeping what is stored.

const WARNED = "tile-rotation/warned-of-erasing";

/**
 * @param {string} name
 * @param {string} text
 */
export function saveFile(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  // Safari reads it only once the player has agreed.
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 600_000);
}

/**
 * @param {number} mostBytes
 * @returns {Promise<Uint8Array | null>}
 */
export async function openFile(mostBytes) {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  // Safari sends no event to one that is outside the document.
  document.body.append(input);
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  input.remove();
  const file = input.files?.[0];
  return file ? new Uint8Array(await file.slice(0, mostBytes).arrayBuffer()) : null;
}

/** @returns {Promise<boolean>} */
export async function keepStorage() {
  if ("storage" in navigator) await navigator.storage.persist().catch(console.warn);
  // Only Safari and the browsers of iOS have `standalone`. It is true on the home screen.
  const mayErase = "standalone" in navigator && navigator.standalone === false;
  if (!mayErase || localStorage.getItem(WARNED)) return false;
  localStorage.setItem(WARNED, "yes");
  return true;
}

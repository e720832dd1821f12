// Backups and pictures, and keeping what is stored.

const WARNED = "tile-rotation/warned-of-erasing";

/**
 * @param {string} name
 * @param {Uint8Array} bytes A view of the game's memory, which is copied at once.
 */
export function saveFile(name, bytes) {
  const type = name.endsWith(".png") ? "image/png" : "application/octet-stream";
  const file = new File([bytes.slice()], name, { type });
  if (type === "image/png" && "canShare" in navigator && navigator.canShare({ files: [file] })) {
    navigator.share({ files: [file] }).catch((/** @type {unknown} */ error) => {
      if (!(error instanceof DOMException && error.name === "AbortError")) download(file);
    });
  } else {
    download(file);
  }
}

/** @param {File} file */
function download(file) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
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

// What is in localStorage. It takes a write at once, as IndexedDB does not, so each write waits
// here until the database has it. Earlier releases kept every file here.

const JOURNAL = "tile-rotation/journal-1/";
const EARLIER = "tile-rotation/";
/** In characters. There is room for about five million, and a move must always find some. */
const LONGEST = 512 * 1024;

/**
 * @param {string} prefix
 * @returns {[name: string, text: string][]}
 */
function entries(prefix) {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix))
      .map((key) => [key.slice(prefix.length), localStorage.getItem(key) ?? ""]);
  } catch {
    return [];
  }
}

/** @param {string} key */
function remove(key) {
  try {
    localStorage.removeItem(key);
  } catch {
    // Where storage is switched off, there is nothing to remove.
  }
}

/**
 * @param {string} name
 * @param {string} text
 * @param {number} stamp
 * @returns {boolean} whether there was room
 */
export function note(name, text, stamp) {
  if (text.length > LONGEST) return false;
  try {
    localStorage.setItem(JOURNAL + name, `${stamp} ${text}`);
    return true;
  } catch {
    return false;
  }
}

/** @returns {{ name: string, text: string, stamp: number }[]} */
export function notes() {
  return entries(JOURNAL).map(([name, entry]) => {
    const space = entry.indexOf(" ");
    return { name, text: entry.slice(space + 1), stamp: Number(entry.slice(0, space)) };
  });
}

/** @param {string} name */
export function forget(name) {
  remove(JOURNAL + name);
}

/** @returns {[name: string, text: string][]} */
export function earlierFiles() {
  return entries(EARLIER).filter(([name]) => /^[^/]+\.ron/.test(name));
}

/** @param {string} name */
export function forgetEarlier(name) {
  remove(EARLIER + name);
}

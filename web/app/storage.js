// The game's files. A write is read back at once, goes into the journal so that it outlasts the
// tab, and then into the database. Each has a stamp, higher than the last, by which a start tells
// what the database has missed.

import { Database } from "./database.js";
import * as journal from "./journal.js";
import { claimStorage, ownsStorage } from "./tabs.js";

/** @typedef {"other-tab" | "off" | "full" | "refused"} Fault */

const database = new Database();
/**
 * What the database lacks. One without a text is a removal. It `isSafe` if a start would find it.
 * @type {Map<string, { text?: string, stamp: number, isSafe: boolean }>}
 */
const unsaved = new Map();
/** @type {string[]} an earlier release's files, which go once the database has them */
let moving = [];
let stamp = 0;
/** @type {Promise<unknown>} */
let lastSave = Promise.resolve();
let isSaveWaiting = false;
/** @type {Fault | undefined} of the latest save */
let failure;
/** @type {Fault | undefined} Nothing is written then, lest it replace what could not be read. */
let unopened;
/** @type {ReturnType<typeof backlog>} */
let toldBacklog;
let wake = () => {};

/**
 * @param {unknown} error
 * @returns {Fault}
 */
function faultOf(error) {
  const name = error instanceof DOMException ? error.name : "";
  if (name === "QuotaExceededError") return "full";
  return name === "SecurityError" ? "off" : "refused";
}

/** @returns {Fault | undefined} */
function refusal() {
  return unopened ?? (ownsStorage() ? undefined : "other-tab");
}

export async function openStorage() {
  claimStorage();
  // Before the database, to which another tab may yet move them.
  const [notes, earlier] = [journal.notes(), journal.earlierFiles()];
  unopened = await database.load().then(() => undefined, faultOf);
  stamp = Math.max(database.stamp, ...notes.map((note) => note.stamp || 0));
  for (const [name, text] of earlier) {
    // An earlier release may run again after the move. What it writes then replaces nothing.
    const stored = database.get(name);
    if (stored === undefined) unsaved.set(name, { text, stamp: 0, isSafe: true });
    if (stored === undefined || stored === text) moving.push(name);
  }
  for (const { name, ...note } of notes) {
    if (note.stamp > database.stamp) unsaved.set(name, { ...note, isSafe: true });
    else journal.forget(name);
  }
  await save(new Map());
  // A full localStorage may have refused the first claim.
  if (earlier.length > 0 && ownsStorage()) claimStorage();
}

/**
 * Saves all that the database lacks, after the save before.
 * @param {Map<string, string>} [more] is saved with it or not at all, and may take long
 * @returns {Promise<Fault | undefined>}
 */
function save(more) {
  const askedAt = stamp;
  isSaveWaiting ||= !more;
  const saved = lastSave.then(async () => {
    if (!more) isSaveWaiting = false;
    const [due, dueStamp] = [new Map(unsaved), stamp];
    /** @type {import("./database.js").Changes} */
    const changes = new Map(more);
    for (const [name, write] of due) {
      if (write.stamp > askedAt || !changes.has(name)) changes.set(name, write.text);
    }
    const fault =
      refusal() ??
      (await database.save(changes, dueStamp, more !== undefined).then(() => undefined, faultOf));
    if (!more || !fault) failure = fault;
    if (!fault) settle(due);
    if (backlog() !== toldBacklog) wake();
    return fault;
  });
  lastSave = saved;
  return saved;
}

/** @param {typeof unsaved} saved */
function settle(saved) {
  // The journal is another tab's now, if that has taken over meanwhile.
  const owns = ownsStorage();
  for (const [name, write] of saved) {
    if (unsaved.get(name) !== write) continue;
    unsaved.delete(name);
    if (owns) journal.forget(name);
  }
  moving.forEach(journal.forgetEarlier);
  moving = [];
}

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function readStored(name) {
  return unsaved.has(name) ? unsaved.get(name)?.text : database.get(name);
}

/** @returns {string[]} */
export function storedNames() {
  const written = [...unsaved.keys()].filter((name) => readStored(name) !== undefined);
  return written.concat(database.names().filter((name) => !unsaved.has(name)));
}

/**
 * @param {string} name
 * @param {string} [text] without it, the file is removed
 * @returns {Fault | undefined}
 */
export function store(name, text) {
  const fault = refusal();
  if (fault || (text === undefined && readStored(name) === undefined)) return fault;
  stamp += 1;
  // A removal that is missed loses nothing.
  const isSafe = text === undefined || journal.note(name, text, stamp);
  unsaved.set(name, { text, stamp, isSafe });
  if (!isSaveWaiting) save();
  return undefined;
}

/**
 * @param {string[]} names
 * @param {string[]} texts
 * @returns {Promise<Fault | undefined>}
 */
export function storeTogether(names, texts) {
  return save(new Map(names.map((name, at) => [name, texts[at]])));
}

/** @returns {Fault | "writing" | undefined} */
function backlog() {
  for (const write of unsaved.values()) if (!write.isSafe) return failure ?? "writing";
  return undefined;
}

/** @returns {ReturnType<typeof backlog>} */
export function storageBacklog() {
  toldBacklog = backlog();
  return toldBacklog;
}

/** @param {() => void} listener */
export function onStorageBacklog(listener) {
  wake = listener;
}

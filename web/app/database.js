// The game's files in IndexedDB, and a copy in memory, since the game can't wait for a read.
//
// A file that was written lately has a record of its own, so a move writes only its game. The rest
// share a few shelves, which a browser reads several times as fast as a record each.

const SHELVES = 64;
const MOST_LOOSE = 300;
const STORES = ["loose", "shelves", "stamp"];

/** @typedef {Map<string, string | undefined>} Changes each name's new text, or none to remove it */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
async function connect() {
  const request = indexedDB.open("tile-rotation", 1);
  request.onupgradeneeded = () => {
    for (const name of STORES) request.result.createObjectStore(name);
  };
  const connection = await answer(request);
  connection.onversionchange = () => connection.close();
  return connection;
}

/**
 * It is part of the format.
 * @param {string} name
 * @returns {number}
 */
function shelfOf(name) {
  let hash = 0;
  for (let at = 0; at < name.length; at++) hash = (hash * 31 + name.charCodeAt(at)) % 65_521;
  return hash % SHELVES;
}

export class Database {
  /** The highest that was saved. */
  stamp = 0;
  /** @type {Map<string, string>} */
  #loose = new Map();
  /** @type {Map<number, Map<string, string>>} */
  #shelves = new Map();
  /** @type {IDBDatabase | undefined} */
  #connection;

  async load() {
    const [loose, shelves, stamp] = this.#stores(await connect(), "readonly");
    /** @type {(store: IDBObjectStore) => Promise<Map<any, any>>} */
    const all = async (store) => {
      const [keys, values] = await Promise.all([
        answer(store.getAllKeys()),
        answer(store.getAll()),
      ]);
      return new Map(keys.map((key, at) => [key, values[at]]));
    };
    [this.#loose, this.#shelves, this.stamp = 0] = await Promise.all([
      all(loose),
      all(shelves),
      answer(stamp.get(0)),
    ]);
  }

  /**
   * @param {string} name
   * @returns {string | undefined}
   */
  get(name) {
    return this.#loose.get(name) ?? this.#shelves.get(shelfOf(name))?.get(name);
  }

  /** @returns {string[]} */
  names() {
    return [this.#loose, ...this.#shelves.values()].flatMap((files) => [...files.keys()]);
  }

  /**
   * Saves all or nothing. Wait for one call before making the next.
   * @param {Changes} changes
   * @param {number} stamp
   * @param {boolean} mayTidy whether it may take the time, and the room, to rewrite every shelf
   */
  async save(changes, stamp, mayTidy) {
    const isTidying = mayTidy && this.#loose.size + changes.size > MOST_LOOSE;
    if (changes.size === 0 && !isTidying) return;
    const loose = new Map(isTidying ? [] : this.#loose);
    /** @type {Map<number, Map<string, string>>} */
    const rewritten = new Map();
    for (const [name, text] of isTidying ? [...this.#loose, ...changes] : changes) {
      const place = shelfOf(name);
      const old = this.#shelves.get(place);
      if (isTidying || old?.has(name)) {
        const shelf = rewritten.get(place) ?? new Map(old);
        rewritten.set(place, shelf);
        if (isTidying && text !== undefined) shelf.set(name, text);
        else shelf.delete(name);
      }
      if (isTidying || text === undefined) loose.delete(name);
      else loose.set(name, text);
    }

    await this.#write(([looseStore, shelfStore, stampStore]) => {
      for (const name of this.#loose.keys()) if (!loose.has(name)) looseStore.delete(name);
      for (const [name, text] of loose) if (changes.has(name)) looseStore.put(text, name);
      for (const [place, shelf] of rewritten) shelfStore.put(shelf, place);
      stampStore.put(stamp, 0);
    });
    this.#loose = loose;
    this.#shelves = new Map([...this.#shelves, ...rewritten]);
    this.stamp = stamp;
  }

  /** @param {(stores: IDBObjectStore[]) => void} change */
  async #write(change) {
    let stores;
    try {
      stores = this.#stores(this.#connection ?? (await connect()), "readwrite");
    } catch {
      // Safari may close the connection while the page is in the background.
      stores = this.#stores(await connect(), "readwrite");
    }
    const { transaction } = stores[0];
    try {
      change(stores);
    } catch (error) {
      transaction.abort();
      throw error;
    }
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      // The browser can then finish it without the page.
      transaction.commit();
    });
  }

  /**
   * @param {IDBDatabase} connection
   * @param {IDBTransactionMode} mode
   * @returns {IDBObjectStore[]}
   */
  #stores(connection, mode) {
    this.#connection = connection;
    const transaction = connection.transaction(STORES, mode, { durability: "strict" });
    return STORES.map((name) => transaction.objectStore(name));
  }
}

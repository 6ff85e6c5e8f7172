// The saved game: one record in IndexedDB. Its `revision` changes with every save.
/** @typedef {{ revision: string, database: Uint8Array }} Saved */

// Sites can share an origin, as on GitHub Pages. A file keeps its game wherever it is moved.
const KEY = location.protocol === "file:" ? "file" : new URL(".", location.href).pathname;
const STORE = "games";

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("dicebowl", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * The record as it was, once any change is on disk. Safari drops the connections of a tab that is
 * in the background, so none is kept.
 * @param {(saved?: Saved) => Saved | false} [change] @returns {Promise<Saved | undefined>}
 */
async function transact(change) {
  const db = await open();
  return new Promise((resolve, reject) => {
    const transaction = db.transaction(STORE, change ? "readwrite" : "readonly", { durability: "strict" });
    const store = transaction.objectStore(STORE);
    const read = store.get(KEY);
    read.onsuccess = () => {
      try {
        const next = change?.(read.result);
        if (next) store.put(next, KEY);
      } catch {
        transaction.abort();
      }
    };
    transaction.oncomplete = () => resolve(read.result);
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => db.close());
}

export const load = () => transact();

/**
 * False, with nothing saved, if another tab has saved since `revision`.
 * @param {Saved} next @param {string} [revision]
 */
export async function save(next, revision) {
  const follows = (/** @type {Saved} */ saved) => !saved || saved.revision === revision;
  return follows(await transact((saved) => follows(saved) && next));
}

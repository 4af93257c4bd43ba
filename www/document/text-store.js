// Long texts, kept in IndexedDB. Each is written once, however many steps of the work share it.

import { blobOf, bytesOf } from "../base/text.js";

const NAME = "hanoi-lens";
const VERSION = 1;
const STORE = "texts";
/** Past this total the oldest texts make room, other than those of the work in hand. */
const MAX_BYTES = 400e6;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransactionMode} mode */
async function openStore(mode) {
  const opening = indexedDB.open(NAME, VERSION);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const database = await resultOf(opening);
  const store = database.transaction(STORE, mode).objectStore(STORE);
  database.close();
  return store;
}

/**
 * Keys sort by age and hold their text's size, so that making room reads no text.
 * @param {Uint8Array} bytes
 */
export const newKey = (bytes) => `${Date.now()} ${bytes.length} ${Math.random()}`;

/**
 * @param {Map<string, Uint8Array>} texts by their keys
 * @param {Set<string>} inUse
 */
export async function storeTexts(texts, inUse) {
  const store = await openStore("readwrite");
  const keys = [...(await resultOf(store.getAllKeys())).map(String), ...texts.keys()];
  let total = 0;
  for (const key of keys.reverse()) {
    total += Number(key.split(" ")[1]);
    if (total > MAX_BYTES && !inUse.has(key)) store.delete(key);
  }
  for (const [key, bytes] of texts) store.put(blobOf(bytes), key);
  await new Promise((resolve, reject) => {
    store.transaction.oncomplete = resolve;
    store.transaction.onabort = reject;
  });
}

/**
 * Nothing if the text is gone, or storage is refused.
 * @param {string} key
 */
export async function loadText(key) {
  try {
    /** @type {Blob} */
    const blob = await resultOf((await openStore("readonly")).get(key));
    const bytes = await bytesOf(blob);
    blobOf(bytes, blob);
    return bytes;
  } catch {
    return undefined;
  }
}

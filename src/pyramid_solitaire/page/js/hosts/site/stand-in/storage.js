// The journal, as one value in an IndexedDB database of its own, which no import can hold up.
// localStorage would be simpler, but a browser that is killed loses its last few seconds.

import { emptyJournal } from "./journal.js";

/** @typedef {import("./journal.js").Kept} Kept */

const FORMAT = 1;
const STORE = "journal";
const KEY = "table";
const PATIENCE_MS = 4000;

/** @param {string} name @returns {Promise<IDBDatabase>} */
function open(name) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, FORMAT);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Safari may suspend a hidden tab inside a transaction, which then blocks every other tab. */
async function untilShown() {
  while (document.hidden) {
    await new Promise((go) => document.addEventListener("visibilitychange", go, { once: true }));
  }
}

export class JournalStorage {
  #name;
  #onBlocked;
  /** @type {Promise<IDBDatabase | undefined> | undefined} */
  #connection;
  #hasOpened = false;
  /** The journal, in a browser that allows no storage. */
  #inMemory = emptyJournal();

  /**
   * @param {string} name
   * @param {(blocked: boolean) => void} onBlocked told of a long wait for storage, and of its end
   */
  constructor(name, onBlocked) {
    this.#name = name;
    this.#onBlocked = onBlocked;
  }

  /** Throws a `DOMException` if storage fails. */
  read() {
    return this.#visit("readonly", () => undefined);
  }

  /**
   * Change the journal, with no other tab in between. Throws a `DOMException` if it is not stored.
   * @param {(kept: Kept) => Kept | undefined} changed gives nothing to leave it as it is
   */
  change(changed) {
    return this.#visit("readwrite", changed);
  }

  /** @param {IDBTransactionMode} mode @param {(kept: Kept) => Kept | undefined} changed */
  async #visit(mode, changed) {
    await untilShown();
    let blocked = false;
    const timer = setTimeout(() => {
      blocked = true;
      this.#onBlocked(true);
    }, PATIENCE_MS);
    try {
      // A connection can be lost unannounced, and a new one may work.
      return await this.#transact(mode, changed).catch(() => {
        this.#disconnect();
        return this.#transact(mode, changed);
      });
    } finally {
      clearTimeout(timer);
      if (blocked) this.#onBlocked(false);
    }
  }

  /** @param {IDBTransactionMode} mode @param {(kept: Kept) => Kept | undefined} changed @returns {Promise<Kept>} */
  async #transact(mode, changed) {
    const database = await this.#connect();
    if (!database) {
      this.#inMemory = changed(this.#inMemory) ?? this.#inMemory;
      return this.#inMemory;
    }
    // This outlasts a killed browser. Only the records wait for the disk, which can take 100 ms.
    const transaction = database.transaction(STORE, mode, { durability: "relaxed" });
    const request = transaction.objectStore(STORE).get(KEY);
    return new Promise((resolve, reject) => {
      request.onsuccess = () => {
        const kept = request.result ?? emptyJournal();
        const next = changed(kept);
        if (next) transaction.objectStore(STORE).put(next, KEY);
        transaction.oncomplete = () => resolve(next ?? kept);
      };
      transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
    });
  }

  #connect() {
    this.#connection ??= open(this.#name).then(
      (database) => {
        this.#hasOpened = true;
        // Make way for a newer version of the site, or for the player's clearing its data.
        database.onversionchange = database.onclose = () => this.#disconnect();
        return database;
      },
      (error) => (this.#hasOpened ? Promise.reject(error) : undefined),
    );
    return this.#connection;
  }

  #disconnect() {
    this.#connection?.then((database) => database?.close()).catch(() => {});
    this.#connection = undefined;
  }
}

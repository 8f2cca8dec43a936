// The IndexedDB database that holds the records' file, page by page.
// docs/contributing/site.md gives the format.

/** Raise this for any change to the stores, and add a sample to tests/browser/samples. */
const FORMAT = 1;
const STORES = ["head", "pages", "damaged"];
const HEAD_KEY = "records";

/** SQLite's own page size, so that one of its pages is one of these. */
export const PAGE_BYTES = 4096;

/** @typedef {{number: number, bytes: Uint8Array}} Page */
/**
 * `id` names the file, `stamp` counts its changes, and a page has the stamp of its last change.
 * Only a write that was torn leaves `pending`: pages that count in place of the stored ones.
 * @typedef {{id: number, stamp: number, size: number, pending?: Page[]}} Head
 */
/** @typedef {{size: number, pages: Page[], damaged?: Uint8Array}} Change */

/** @type {Head} */
const NO_FILE = { id: 0, stamp: 0, size: 0 };

/** @param {{size: number}} file */
const pageCount = ({ size }) => Math.ceil(size / PAGE_BYTES);

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Gives nothing if the browser allows this site no storage at all. @param {string} name */
export async function openDatabase(name) {
  try {
    const request = globalThis.indexedDB?.open(name, FORMAT);
    if (!request) return undefined;
    request.onupgradeneeded = () => {
      const database = request.result;
      database.createObjectStore("head");
      database.createObjectStore("pages", { keyPath: "number" }).createIndex("stamp", "stamp");
      database.createObjectStore("damaged");
    };
    return await resultOf(request);
  } catch (error) {
    const { name, message } = /** @type {DOMException} */ (error);
    // Chromium reports a site whose data the player has blocked as an unknown error.
    if (name === "SecurityError" || /denied permission/.test(message)) return undefined;
    throw error;
  }
}

/** One visit to the database. While it lasts, no other tab can write. */
export class Transaction {
  #transaction;

  /** @param {IDBDatabase} database @param {IDBTransactionMode} mode */
  constructor(database, mode) {
    const transaction = database.transaction(STORES, mode, { durability: "strict" });
    this.#transaction = transaction;
    /** @type {Promise<void>} */
    this.ended = new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve();
      transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
    });
    this.ended.catch(() => {});
  }

  /** @returns {Promise<Head>} */
  async readHead() {
    return (await resultOf(this.#transaction.objectStore("head").get(HEAD_KEY))) ?? NO_FILE;
  }

  /**
   * The pages that have changed since a stamp, or all of them since 0. Of two alike, the later counts.
   * @param {Head} head @param {number} since @returns {Promise<Page[]>}
   */
  async readPages(head, since) {
    const pages = this.#transaction.objectStore("pages");
    const later = since && pages.index("stamp").getAll(IDBKeyRange.lowerBound(since, true));
    const stored = await resultOf(later || pages.getAll());
    return [...stored, ...(head.pending ?? [])].filter(({ number }) => number < pageCount(head));
  }

  /** Store a change to the file that `head` describes. @param {Head} head @param {Change} change */
  async write(head, change) {
    const next = { id: head.id || Date.now(), stamp: head.stamp + 1, size: change.size };
    try {
      this.#putInOrder(head, next, change);
    } catch (error) {
      // Left alone, the transaction would store what it has been given so far.
      this.#transaction.abort();
      throw error;
    }
    await this.ended;
    return next;
  }

  /**
   * When a worker is ended, Safari may commit the requests that it has made so far
   * (WebKit/WebKit#43050). In this order, any number of them leaves a whole file, old or new.
   * @param {Head} head @param {Head} next @param {Change} change
   */
  #putInOrder(head, next, change) {
    const [heads, pages, damaged] = STORES.map((name) => this.#transaction.objectStore(name));
    const due = [...(head.pending ?? []), ...change.pages];
    const latest = [...new Map(due.map((page) => [page.number, page])).values()];
    const added = latest.filter(({ number }) => number >= pageCount(head));
    const pending = latest.filter(({ number }) => number < pageCount(head));

    if (change.damaged) damaged.put(change.damaged, new Date().toISOString());
    for (const page of added) pages.put({ ...page, stamp: next.stamp });
    // With this one request, the new file takes the place of the old.
    heads.put({ ...next, pending }, HEAD_KEY);
    for (const page of pending) pages.put({ ...page, stamp: next.stamp });
    pages.delete(IDBKeyRange.lowerBound(pageCount(next)));
    heads.put(next, HEAD_KEY);
  }
}

// The records' SQLite file, kept in IndexedDB page by page. docs/site.md gives the format.
//
// Each step of the app runs inside one IndexedDB transaction: catch up with what other tabs have
// stored, run, and store the pages that changed. The browser runs such transactions one at a time
// across all tabs, and stores each whole or not at all, so no other lock is needed.

/** Raise this for any change to the stores, and add a sample to tests/browser/samples. */
const FORMAT = 1;
const STORES = ["head", "pages", "damaged"];

/**
 * `id` names the file, `stamp` counts its changes, and a page has the stamp of its last change.
 * @typedef {{id: number, stamp: number, size: number}} Head
 */
/** @type {Head} */
const NO_FILE = { id: 0, stamp: 0, size: 0 };

/** The step was not stored. The message says why. */
export class NotStored extends Error {
  /** @param {DOMException} cause */
  constructor(cause) {
    const reasons = /** @type {Record<string, string>} */ ({
      QuotaExceededError: "This browser has no room left for the game. Free some space",
      VersionError:
        "The saved games are from a newer version of this site, and have not been changed. " +
        "Reload the page to get it",
    });
    super(reasons[cause.name] ?? `This browser could not use its storage (${cause.name})`);
  }
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} transaction @returns {Promise<void>} */
function endOf(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
  });
}

/** Gives nothing if the browser allows this site no storage at all. @param {string} name */
async function open(name) {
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

export class Records {
  #name;
  /** @type {Promise<IDBDatabase | undefined> | undefined} */
  #connection;
  /** What the file in memory is a copy of; nothing if it is not to be trusted. @type {Head=} */
  #head;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /** Whether the browser refuses storage outright, so that games last only as long as the tab. */
  isRefused() {
    return this.#connect().then(
      (database) => !database,
      () => false,
    );
  }

  /**
   * Run a step on the latest records, and store what it wrote. Throws `NotStored`.
   * @template T
   * @param {import("./memory-file.js").MemoryFile} file
   * @param {() => void} forget called before the file is changed beneath Python
   * @param {() => T} step
   * @returns {Promise<{result: T, wrote: boolean}>}
   */
  run(file, forget, step) {
    let stepped = false;
    const attempt = () =>
      this.#transact(file, forget, () => {
        stepped = true;
        return step();
      }).catch((error) => {
        this.#head = undefined;
        if (!(error instanceof DOMException)) throw error;
        this.#disconnect();
        throw new NotStored(error);
      });
    // A connection can be lost unannounced, as in Safari's background tabs. A new one will work.
    const turn = this.#queue.then(() =>
      attempt().catch((error) => (stepped ? Promise.reject(error) : attempt())),
    );
    this.#queue = turn.catch(() => {});
    return turn;
  }

  #connect() {
    this.#connection ??= open(this.#name).then((database) => {
      // Make way for a newer version of the site, or for the player's clearing its data.
      for (const event of ["versionchange", "close"]) {
        database?.addEventListener(event, () => this.#disconnect());
      }
      return database;
    });
    return this.#connection;
  }

  #disconnect() {
    this.#connection?.then((database) => database?.close()).catch(() => {});
    this.#connection = undefined;
  }

  /**
   * @template T
   * @param {import("./memory-file.js").MemoryFile} file
   * @param {() => void} forget
   * @param {() => T} step
   */
  async #transact(file, forget, step) {
    const database = await this.#connect();
    if (!database) return { result: step(), wrote: false };
    const transaction = database.transaction(STORES, "readwrite", { durability: "strict" });
    const ended = endOf(transaction);
    ended.catch(() => {});
    const [heads, pages, damaged] = STORES.map((name) => transaction.objectStore(name));

    /** @type {Head} */
    const head = (await resultOf(heads.get("records"))) ?? NO_FILE;
    const known = this.#head?.id === head.id ? this.#head.stamp : undefined;
    if (known !== head.stamp) {
      const since = known && pages.index("stamp").getAll(IDBKeyRange.lowerBound(known, true));
      const changed = await resultOf(since || pages.getAll());
      forget();
      if (!since) file.patch(0, []);
      file.patch(head.size, changed);
    }
    this.#head = head;

    const result = step();
    const written = file.takeWritten();
    if (!written.length && file.size === head.size) return { result, wrote: false };
    const next = { id: head.id || Date.now(), stamp: head.stamp + 1, size: file.size };
    try {
      for (const page of written) pages.put({ ...page, stamp: next.stamp });
      if (next.size < head.size) pages.delete(IDBKeyRange.lowerBound(file.pageCount));
      const setAside = file.takeDamaged();
      if (setAside) damaged.put(setAside, new Date().toISOString());
      heads.put(next, "records");
    } catch (error) {
      // Left alone, the transaction would store the pages that it has been given so far.
      transaction.abort();
      throw error;
    }
    await ended;
    this.#head = next;
    return { result, wrote: true };
  }
}

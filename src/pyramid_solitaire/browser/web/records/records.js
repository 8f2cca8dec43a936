// Keeps the records' file in Python's memory in step with the one that all tabs share.
//
// A step of the app catches up with what other tabs have stored, runs, and stores what it changed.
// Safari may suspend a tab at any moment, and a transaction that is open then blocks every other
// tab (WebKit/WebKit#67039). So a hidden tab begins no step, and Python runs between transactions.
// Only a step that another tab has overtaken is taken again inside one, where it cannot lose twice.

import { trLater } from "../words.js";
import { openDatabase, Transaction } from "./database.js";

/** @typedef {import("./memory-file.js").MemoryFile} MemoryFile */
/** @typedef {import("./database.js").Head} Head */

/** A wait is counted in ticks, so that time spent suspended does not count. */
const TICK_MS = 500;
const PATIENT_TICKS = 8;

/** @type {Record<string, string>} */
const REASONS = {
  QuotaExceededError: trLater("This browser has no room left for the game. Free some space"),
  VersionError: trLater(
    "The saved games are from a newer version of this site, and have not been changed. " +
      "Reload the page to get it",
  ),
};

/** The step was not stored. The message says why. */
export class NotStored extends Error {
  /** @param {DOMException} cause */
  constructor({ name }) {
    super(
      REASONS[name] ?? trLater("This browser could not use its storage ({name}). Reopen the game"),
    );
    this.values = { name };
    /** Whether the connection is at fault, so that a new one may work. */
    this.lost = !(name in REASONS);
  }
}

export class Records {
  #name;
  #onBlocked;
  /** @type {Promise<IDBDatabase | undefined> | undefined} */
  #connection;
  /** What the file in memory is a copy of; nothing if it is not to be trusted. @type {Head=} */
  #head;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #hidden = false;
  #onShown = () => {};

  /**
   * @param {string} name
   * @param {(blocked: boolean) => void} onBlocked told of a long wait for storage, and of its end
   */
  constructor(name, onBlocked) {
    this.#name = name;
    this.#onBlocked = onBlocked;
  }

  /** Steps wait while the tab is hidden. @param {boolean} hidden */
  setHidden(hidden) {
    this.#hidden = hidden;
    this.#onShown();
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
   * @param {MemoryFile} file
   * @param {() => T} step
   * @param {() => T} again runs in its place, if what it wrote had to be thrown away
   * @returns {Promise<{result: T, wrote: boolean}>}
   */
  run(file, step, again) {
    /** @param {() => T} first */
    const attempt = (first) =>
      this.#take(file, first, again).catch((error) => {
        this.#head = undefined;
        if (!(error instanceof DOMException)) throw error;
        this.#disconnect();
        throw new NotStored(error);
      });
    const turn = this.#queue.then(() =>
      attempt(step).catch((error) => (error.lost ? attempt(again) : Promise.reject(error))),
    );
    this.#queue = turn.catch(() => {});
    return turn;
  }

  /** @template T @param {MemoryFile} file @param {() => T} step @param {() => T} again */
  async #take(file, step, again) {
    while (this.#hidden) await new Promise((go) => (this.#onShown = () => go(undefined)));
    const database = await this.#connect();
    if (!database) return { result: step(), wrote: false };

    const reading = new Transaction(database, "readonly");
    const base = await this.#patiently(reading.readHead());
    await this.#catchUp(reading, base, file);
    await reading.ended;
    let result = step();
    let change = file.takeChange();
    if (!change) return { result, wrote: false };

    const writing = new Transaction(database, "readwrite");
    const head = await this.#patiently(writing.readHead());
    if (head.id !== base.id || head.stamp !== base.stamp) {
      this.#head = undefined;
      await this.#catchUp(writing, head, file);
      result = again();
      change = file.takeChange();
    }
    if (change) this.#head = await writing.write(head, change);
    return { result, wrote: Boolean(change) };
  }

  /** @param {Transaction} transaction @param {Head} head @param {MemoryFile} file */
  async #catchUp(transaction, head, file) {
    const known = this.#head?.id === head.id ? this.#head.stamp : undefined;
    if (known !== head.stamp) {
      const since = known && known < head.stamp ? known : 0;
      const pages = await transaction.readPages(head, since);
      if (!since) file.patch(0, []);
      file.patch(head.size, pages);
    }
    this.#head = head;
  }

  /** Wait for as long as it takes, but say so if that is long. @template T @param {Promise<T>} turn */
  async #patiently(turn) {
    let ticks = 0;
    const timer = setInterval(() => ++ticks === PATIENT_TICKS && this.#onBlocked(true), TICK_MS);
    try {
      return await turn;
    } finally {
      clearInterval(timer);
      if (ticks >= PATIENT_TICKS) this.#onBlocked(false);
    }
  }

  #connect() {
    this.#connection ??= this.#patiently(openDatabase(this.#name)).then((database) => {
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
}

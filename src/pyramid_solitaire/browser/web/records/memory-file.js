// A file in Python's memory that knows which of its pages have been written.

import { PAGE_BYTES } from "./database.js";

/** @typedef {import("./database.js").Page} Page */

export class MemoryFile {
  #files;
  #path;
  #forget;
  #node;
  #stream;
  /** @type {Set<number>} */
  #written = new Set();
  /** Its size when it was last patched, or asked for its change. */
  #size = 0;

  /**
   * @param {MemoryFiles} files
   * @param {string} path
   * @param {() => void} forget called before the file is changed beneath Python
   */
  constructor(files, path, forget) {
    this.#files = files;
    this.#path = path;
    this.#forget = forget;
    // This stream keeps the plain operations. Those that are opened later, by SQLite, are watched.
    this.#stream = files.open(path, "w+");
    this.#node = this.#stream.node;
    const plain = this.#node.stream_ops;
    this.#node.stream_ops = {
      ...plain,
      write: (...write) => {
        const [, , , length, position] = write;
        const first = Math.floor(position / PAGE_BYTES);
        for (let page = first; page * PAGE_BYTES < position + length; page += 1) {
          this.#written.add(page);
        }
        return plain.write(...write);
      },
    };
  }

  /**
   * What Python has written since this was last asked, if anything.
   * @returns {import("./database.js").Change | undefined}
   */
  takeChange() {
    const size = this.#node.usedBytes;
    const numbers = [...this.#written].filter((number) => number * PAGE_BYTES < size);
    if (!numbers.length && size === this.#size) return undefined;
    this.#written.clear();
    this.#size = size;
    const pages = numbers.map((number) => {
      const bytes = new Uint8Array(PAGE_BYTES);
      this.#files.read(this.#stream, bytes, 0, PAGE_BYTES, number * PAGE_BYTES);
      return { number, bytes };
    });
    return { size, pages, damaged: this.#takeDamaged() };
  }

  /** Give the file a size and some pages, which do not count as written. */
  patch(/** @type {number} */ size, /** @type {Page[]} */ pages) {
    this.#forget();
    this.#files.truncate(this.#path, size);
    this.#size = size;
    for (const { number, bytes } of pages) {
      this.#files.write(this.#stream, bytes, 0, bytes.length, number * PAGE_BYTES);
    }
    this.#written.clear();
  }

  /** The copy that storage.py has made of a damaged file, once. @returns {Uint8Array | undefined} */
  #takeDamaged() {
    const path = this.#path.replace(/\w+$/, "damaged");
    if (!this.#files.analyzePath(path).exists) return undefined;
    const bytes = this.#files.readFile(path);
    this.#files.unlink(path);
    return bytes;
  }
}

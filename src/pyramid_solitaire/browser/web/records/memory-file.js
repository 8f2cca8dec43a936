// A file in Python's memory that knows which of its pages have been written.

/** SQLite's own page size, so that one of its pages is one of these. */
const PAGE_BYTES = 4096;

/** @typedef {{number: number, bytes: Uint8Array}} Page */

export class MemoryFile {
  #files;
  #path;
  #node;
  #stream;
  /** @type {Set<number>} */
  #written = new Set();

  /** @param {MemoryFiles} files @param {string} path */
  constructor(files, path) {
    this.#files = files;
    this.#path = path;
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

  /** @returns {number} */
  get size() {
    return this.#node.usedBytes;
  }

  get pageCount() {
    return Math.ceil(this.size / PAGE_BYTES);
  }

  /** The pages that have been written since this was last asked. @returns {Page[]} */
  takeWritten() {
    const numbers = [...this.#written].filter((number) => number < this.pageCount);
    this.#written.clear();
    return numbers.map((number) => {
      const bytes = new Uint8Array(PAGE_BYTES);
      this.#files.read(this.#stream, bytes, 0, PAGE_BYTES, number * PAGE_BYTES);
      return { number, bytes };
    });
  }

  /** Give the file a size and some pages, which do not count as written. */
  patch(/** @type {number} */ size, /** @type {Page[]} */ pages) {
    this.#files.truncate(this.#path, size);
    for (const { number, bytes } of pages) {
      this.#files.write(this.#stream, bytes, 0, bytes.length, number * PAGE_BYTES);
    }
    this.#written.clear();
  }

  /** The copy that storage.py has made of a damaged file, once. @returns {Uint8Array | undefined} */
  takeDamaged() {
    const path = this.#path.replace(/\w+$/, "damaged");
    if (!this.#files.analyzePath(path).exists) return undefined;
    const bytes = this.#files.readFile(path);
    this.#files.unlink(path);
    return bytes;
  }
}

// The records' own code on a real IndexedDB, with no Python, so that a test takes a moment.
// It runs in a page of test_safari.py, whose server has browser/web at /web.

import { Records } from "/web/records/records.js";

/** Stands in for MemoryFile. It is a string, and each letter is a page. */
class Letters {
  letters = [];
  #written = new Set();
  #length = 0;

  write(text) {
    for (const [at, letter] of [...text].entries()) {
      if (letter !== this.letters[at]) this.#written.add(at);
    }
    this.letters = [...text];
  }

  takeChange() {
    const { letters } = this;
    if (!this.#written.size && letters.length === this.#length) return undefined;
    const page = (number) => ({ number, bytes: Uint8Array.of(letters[number].charCodeAt(0)) });
    const pages = [...this.#written].map(page);
    this.patch(letters.length * 4096, []);
    return { size: letters.length * 4096, pages };
  }

  patch(size, pages) {
    this.letters.length = this.#length = size / 4096;
    for (const { number, bytes } of pages) this.letters[number] = String.fromCharCode(bytes[0]);
    this.#written.clear();
  }
}

/** One tab's engine. */
export class Tab {
  #file = new Letters();
  /** What it has been told of waits for storage. */
  blocked = [];
  records = new Records("records", (blocked) => this.blocked.push(blocked));

  /** Store what `edit` makes of the text, and give that. */
  async change(edit) {
    const step = () => {
      this.#file.write(edit(this.#file.letters.join("")));
      return this.#file.letters.join("");
    };
    return (await this.records.run(this.#file, step, step)).result;
  }

  read = () => this.change((text) => text);
  write = (text) => this.change(() => text);
}

export const pause = (ms) => new Promise((go) => setTimeout(go, ms));

/** Put `wrapper(original, ...arguments)` in a method's place. Gives what undoes that. */
export function wrap({ prototype }, name, wrapper) {
  const original = prototype[name];
  prototype[name] = function (...given) {
    return wrapper(original.bind(this), ...given);
  };
  return () => Object.assign(prototype, { [name]: original });
}

/** A list that gains the mode of each transaction, and "end" as it ends. */
export function watchTransactions() {
  const seen = [];
  wrap(IDBDatabase, "transaction", (begin, ...given) => {
    const transaction = begin(...given);
    seen.push(transaction.mode);
    transaction.addEventListener("complete", () => seen.push("end"));
    return transaction;
  });
  return seen;
}

/** Run `work`, of whose writes only the first so many are made. Gives whether any was dropped. */
export async function tear(allowed, work) {
  let asked = 0;
  const cut = (request, ...given) => ++asked <= allowed && request(...given);
  const undo = ["put", "delete"].map((name) => wrap(IDBObjectStore, name, cut));
  await work();
  for (const each of undo) each();
  return asked > allowed;
}

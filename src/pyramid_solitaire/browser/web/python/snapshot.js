// A snapshot of Python's memory, without its blank pages. They are half of it, and cost a device
// nothing for as long as they are not written to.
//
//   32-bit words: the memory's size, the head's size, the number of pages, and each page's number
//   the head, which is Pyodide's own snapshot without the memory that ends it
//   the pages

import { release } from "./kit.js";

const PAGE_BYTES = 65_536;

/** @param {Int8Array<ArrayBuffer>} memory @param {number} page */
const pageOf = (memory, page) => memory.subarray(page * PAGE_BYTES, (page + 1) * PAGE_BYTES);

/** The numbers of the pages that are not blank. @param {Int8Array} memory */
function usedPages(memory) {
  const words = new Int32Array(memory.buffer);
  const perPage = PAGE_BYTES / words.BYTES_PER_ELEMENT;
  const used = [];
  for (let page = 0; page * perPage < words.length; page += 1) {
    const end = (page + 1) * perPage;
    let word = page * perPage;
    while (word < end && words[word] === 0) word += 1;
    if (word < end) used.push(page);
  }
  return used;
}

/** @param {Pyodide} python one that was started without a snapshot */
export function takeSnapshot(python) {
  const whole = python.makeMemorySnapshot();
  const memory = python._module.HEAP8;
  const head = whole.slice(0, -memory.length);
  release(whole.buffer);
  const used = usedPages(memory);
  const contents = Uint32Array.of(memory.length, head.length, used.length, ...used);
  return new Blob([contents, head, ...used.map((page) => pageOf(memory, page))]);
}

/** @param {Blob} snapshot */
export async function readSnapshot(snapshot) {
  const buffer = await snapshot.arrayBuffer();
  const [memoryBytes, headBytes, count] = new Uint32Array(buffer, 0, 3);
  const used = new Uint32Array(buffer, 12, count);
  const headStart = used.byteOffset + used.byteLength;
  const pages = new Int8Array(buffer, headStart + headBytes, count * PAGE_BYTES);
  return {
    memoryBytes,
    head: new Uint8Array(buffer, headStart, headBytes).slice(),
    /** @param {Int8Array<ArrayBuffer>} memory that of a Python that has not started */
    restore(memory) {
      for (const page of usedPages(memory)) pageOf(memory, page).fill(0);
      for (const [index, page] of used.entries()) pageOf(memory, page).set(pageOf(pages, index));
      release(buffer);
    },
  };
}

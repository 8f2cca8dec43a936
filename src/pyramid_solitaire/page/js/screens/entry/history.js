// The entry's sheet, with the ones that Undo and Redo bring back.

import { BLANK_SHEET } from "./sheet.js";

/** @typedef {import("./sheet.js").Sheet} Sheet */

export class History {
  sheet = BLANK_SHEET;
  /** @type {Sheet[]} */
  past = [];
  /** @type {Sheet[]} */
  future = [];

  /** @param {Sheet} sheet @param {boolean} continues whether Undo takes it back with the last change */
  change(sheet, continues = false) {
    if (!continues) this.past.push(this.sheet);
    this.future = [];
    this.show(sheet);
  }

  undo() {
    this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  /** @param {Sheet[]} from @param {Sheet[]} to */
  travel(from, to) {
    const sheet = from.pop();
    if (!sheet) return;
    to.push(this.sheet);
    this.show(sheet);
  }

  /** @param {Sheet} sheet */
  show(sheet) {
    this.sheet = sheet;
  }

  /** Act once the cards are those of the text. Here they always are. @param {() => void} action */
  whenRead(action) {
    action();
  }
}

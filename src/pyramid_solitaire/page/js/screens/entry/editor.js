// A cursor over the entry's cards, and what each key does there.

import {
  cellsOf,
  cleared,
  GONE,
  inMidPlay,
  UNSEEN,
  withCard,
  withGap,
  withoutCell,
} from "./sheet.js";

/** @typedef {import("./sheet.js").Cell} Cell */
/** @typedef {import("./sheet.js").Sheet} Sheet */
/** @typedef {"erase" | "undo" | "redo" | "insert" | "delete" | "gone" | "unseen" | "clear"} Tool */
/** @typedef {"left" | "right" | "up" | "down"} Way */

/**
 * @typedef {object} Keys
 * @property {(...cards: string[]) => void} put at the cursor, which moves on
 * @property {(text: string) => void} amend the card that was just put
 * @property {(way: Way) => void} move
 * @property {Record<Tool, () => void>} tools
 */

/** Where the cursor stood when each sheet was left, for Undo and Redo. @type {WeakMap<Sheet, number>} */
const cursors = new WeakMap();

/**
 * @param {import("./history.js").History} draft
 * @param {(sheet: Sheet) => RulesView} gameOf
 * @param {object} screen
 * @param {() => void} screen.moved told when the cursor has been put somewhere
 * @param {(cursor: number, way: 1 | -1) => number} screen.beyond finds the cell above or below
 * @param {(cell: Cell) => boolean} screen.isNeeded whether a cell is waiting for its card
 */
export function cardEditor(draft, gameOf, { moved, beyond, isNeeded }) {
  const cells = () => cellsOf(draft.sheet, gameOf(draft.sheet));
  /** It may rest one past the last cell, so that a card too many replaces nothing. */
  let cursor = 0;
  let lastPut = -1;

  /** Go quietly to the first cell that needs attention. @param {(cell: Cell) => unknown} isWrong */
  function seek(isWrong) {
    const at = cells().findIndex((cell) => isWrong(cell) || isNeeded(cell));
    cursor = at < 0 ? cells().length : at;
  }

  /** @param {number} to */
  function moveTo(to) {
    cursor = Math.max(0, Math.min(cells().length, to));
    moved();
  }

  /** @param {number} at @param {(sheet: Sheet, cell: Cell) => Sheet} change */
  function edit(at, change, to = at, continues = false) {
    const cell = cells()[at];
    if (!cell) return;
    cursors.set(draft.sheet, cursor);
    draft.change(change(draft.sheet, cell), continues);
    moveTo(to);
  }

  /** @param {string} text @param {boolean} continues */
  function put(text, continues) {
    lastPut = cursor;
    edit(cursor, (sheet, cell) => withCard(sheet, cell, text), cursor + 1, continues);
    if (cursor < cells().length) return;
    seek(() => false);
    moved();
  }

  /** @param {string} text */
  function amend(text) {
    edit(lastPut, (sheet, cell) => withCard(sheet, cell, text), cursor, true);
  }

  /** @param {number} at */
  function remove(at) {
    if (!cells()[at]?.spare) edit(at, (sheet, cell) => withoutCell(sheet, cell, gameOf(sheet)));
  }

  /** @param {number} at */
  function isInTableau(at) {
    return at < gameOf(draft.sheet).slots.length;
  }

  /** The card at the cursor, or else the one before it. */
  function erase() {
    const at = cells()[cursor]?.text ? cursor : Math.max(0, cursor - 1);
    if (!cells()[at]?.text) moveTo(at);
    else if (draft.sheet.pass !== null && !isInTableau(at)) remove(at);
    else edit(at, (sheet, cell) => withCard(sheet, cell, ""));
  }

  function markGone() {
    if (!isInTableau(cursor)) return;
    edit(
      cursor,
      (sheet, cell) => withCard(inMidPlay(sheet, gameOf(sheet)), cell, GONE),
      cursor + 1,
    );
  }

  function insert() {
    const cell = cells()[cursor];
    if (cell?.text) edit(cursor, withGap);
  }

  /** @param {() => void} travel */
  function inHistory(travel) {
    cursors.set(draft.sheet, cursor);
    travel();
    const before = cursors.get(draft.sheet);
    if (before === undefined) seek(() => false);
    moveTo(before ?? cursor);
  }

  function clear() {
    if (idle().clear) return;
    cursors.set(draft.sheet, cursor);
    draft.change(cleared(draft.sheet));
    moveTo(0);
  }

  /** The tools that would do nothing now. */
  function idle() {
    const cell = cells()[cursor];
    return {
      undo: !draft.past.length,
      redo: !draft.future.length,
      insert: !cell?.text,
      delete: !cell || cell.spare,
      gone: !isInTableau(cursor),
      clear: !draft.sheet.text && !draft.sheet.lists.flat().some(Boolean),
    };
  }

  /** @type {Keys} */
  const keys = {
    put: (...cards) =>
      draft.whenRead(() => {
        for (const [index, card] of cards.entries()) put(card, index > 0);
      }),
    amend: (text) => draft.whenRead(() => amend(text)),
    move(way) {
      const last = cells().length - 1;
      if (way === "left" || way === "right")
        moveTo(Math.min(last, cursor + (way === "left" ? -1 : 1)));
      else moveTo(beyond(Math.min(last, cursor), way === "up" ? -1 : 1));
    },
    tools: {
      undo: () => inHistory(() => draft.undo()),
      redo: () => inHistory(() => draft.redo()),
      erase: () => draft.whenRead(erase),
      insert: () => draft.whenRead(insert),
      delete: () => draft.whenRead(() => remove(cursor)),
      gone: () => draft.whenRead(markGone),
      unseen: () => draft.whenRead(() => put(UNSEEN, false)),
      clear,
    },
  };
  return { keys, cells, idle, moveTo, seek, cursor: () => Math.min(cursor, cells().length) };
}

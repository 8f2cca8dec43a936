// A cursor over the entry's cards, and what each key does there.

import { draft } from "./draft.js";
import { gameOf } from "./options.js";
import { areasOf, cleared, GONE, inMidPlay, withCard, withGap, withoutCell } from "./sheet.js";

/** @typedef {import("./sheet.js").Cell} Cell */
/** @typedef {import("./sheet.js").Sheet} Sheet */

/** @param {Sheet} sheet */
export function cellsOf(sheet = draft.sheet) {
  return areasOf(sheet, gameOf(sheet)).flatMap(({ rows }) => rows.flat());
}

/** Whether the cards on show may not be those of the text, which the app has yet to read. */
function isUnread() {
  return draft.sheet.text !== null && !draft.isSaved;
}

/** Act once any text has been read. If it cannot be just now, the text is left alone. @param {() => void} action */
function whenRead(action) {
  if (!isUnread()) action();
  else if (!draft.trouble) draft.saving?.then(() => isUnread() || action());
}

/**
 * @param {() => void} moved told when the cursor has been put somewhere
 * @param {(cursor: number, way: 1 | -1) => number} beyond finds the cell above or below
 */
export function cardEditor(moved, beyond) {
  /** It may rest one past the last cell, so that a card too many replaces nothing. */
  let cursor = 0;
  let lastPut = -1;

  /** Go quietly to the first cell that needs attention. @param {(cell: Cell) => unknown} isWrong */
  function seek(isWrong) {
    const at = cellsOf().findIndex((cell) => isWrong(cell) || !(cell.text || cell.spare));
    cursor = at < 0 ? cellsOf().length : at;
  }

  /** @param {number} to */
  function moveTo(to) {
    cursor = Math.max(0, Math.min(cellsOf().length, to));
    moved();
  }

  /** @param {number} at @param {(sheet: Sheet, cell: Cell) => Sheet} change */
  function edit(at, change, to = at, continues = false) {
    const cell = cellsOf()[at];
    if (!cell) return;
    draft.change(change(draft.sheet, cell), continues);
    moveTo(to);
  }

  /** @param {string} text */
  function put(text) {
    lastPut = cursor;
    edit(cursor, (sheet, cell) => withCard(sheet, cell, text), cursor + 1);
    if (cursor < cellsOf().length) return;
    seek(() => false);
    moved();
  }

  /** @param {string} text */
  function amend(text) {
    edit(lastPut, (sheet, cell) => withCard(sheet, cell, text), cursor, true);
  }

  /** @param {number} at */
  function remove(at) {
    if (!cellsOf()[at]?.spare) edit(at, (sheet, cell) => withoutCell(sheet, cell, gameOf(sheet)));
  }

  /** @param {number} at */
  function isInTableau(at) {
    return at < gameOf(draft.sheet).slots.length;
  }

  /** The card at the cursor, or else the one before it. */
  function erase() {
    const at = cellsOf()[cursor]?.text ? cursor : Math.max(0, cursor - 1);
    if (!cellsOf()[at]?.text) moveTo(at);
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
    const cell = cellsOf()[cursor];
    if (cell?.text) edit(cursor, withGap);
  }

  /** The cursor goes to the first card that it changes. @param {() => void} travel */
  function inHistory(travel) {
    const before = cellsOf();
    travel();
    const at = cellsOf().findIndex(({ text }, index) => text !== before[index]?.text);
    if (at >= 0) moveTo(at);
  }

  function clear() {
    if (idle().clear) return;
    draft.change(cleared(draft.sheet));
    moveTo(0);
  }

  /** The tools that would do nothing now. */
  function idle() {
    const cell = cellsOf()[cursor];
    return {
      undo: !draft.past.length,
      redo: !draft.future.length,
      insert: !cell?.text,
      delete: !cell || cell.spare,
      gone: !isInTableau(cursor),
      clear: !draft.sheet.text && !draft.sheet.lists.flat().some(Boolean),
    };
  }

  /** @type {import("./keys.js").Editor} */
  const keys = {
    put: (text) => whenRead(() => put(text)),
    amend: (text) => whenRead(() => amend(text)),
    move(way) {
      const last = cellsOf().length - 1;
      if (way === "left" || way === "right")
        moveTo(Math.min(last, cursor + (way === "left" ? -1 : 1)));
      else moveTo(beyond(Math.min(last, cursor), way === "up" ? -1 : 1));
    },
    tools: {
      undo: () => inHistory(() => draft.undo()),
      redo: () => inHistory(() => draft.redo()),
      erase: () => whenRead(erase),
      insert: () => whenRead(insert),
      delete: () => whenRead(() => remove(cursor)),
      gone: () => whenRead(markGone),
      clear,
    },
  };
  return { keys, idle, moveTo, seek, cursor: () => Math.min(cursor, cellsOf().length) };
}

// What has been entered, and the ways to change it. A sheet is never altered in place.

export const GONE = "--";
export const DECK = 52;

/** The most that the app stores of the tableau and stock together, or of one waste pile. */
const MOST = 60;

/**
 * @typedef {object} Sheet
 * @property {RulesLabel["choice"]} rules
 * @property {string[][]} lists the tableau and stock as one, then each waste pile from the bottom
 * @property {number | null} pass null for a fresh deal, and 0 while its field is empty
 * @property {string | null} text as it was typed, if the cards have not been touched since
 * @property {string | null} target
 * @property {boolean} mustWin
 */

/**
 * A place for a card. In mid-play each pile ends in one that is `spare`, for adding to it.
 * @typedef {{list: number, index: number, text: string, place: string, spare: boolean}} Cell
 */

/** @typedef {{title: string, rows: Cell[][]}} Area */

/** The tableau, the stock and each waste pile, as they are drawn. @param {Sheet} sheet @param {RulesView} game */
export function areasOf({ lists, pass }, game) {
  const size = game.slots.length;
  /** @param {number} list @param {number} index @param {string} place @returns {Cell} */
  function cell(list, index, place, spare = false) {
    return { list, index, place, spare, text: lists[list]?.[index] ?? "" };
  }
  /** @param {string} name @param {string} order @param {number} list @param {number} from */
  function pile(name, order, list, from, exists = game.wastes >= Math.max(1, list)) {
    const count = Math.max(0, Math.max(lists[list]?.length ?? 0, pass === null ? DECK : 0) - from);
    const length = count + Number(pass !== null && exists);
    const cells = Array.from({ length }, (_, n) =>
      cell(list, from + n, `${name.toLowerCase()}, card ${n + 1}`, n === count),
    );
    return length ? [{ title: `${name}, ${order}`, rows: [cells] }] : [];
  }
  /** @type {Cell[][]} */
  const rows = [];
  for (const [index, { row, place }] of game.slots.entries()) {
    rows[row] = [...(rows[row] ?? []), cell(0, index, place)];
  }
  const piles = pass === null ? 0 : Math.max(game.wastes, lists.length - 1);
  const wastes = Array.from({ length: piles }, (_, n) =>
    pile(piles > 1 ? `Waste ${n + 1}` : "Waste", "from the bottom up", n + 1, 0),
  );
  /** @type {Area[]} */
  const areas = [{ title: "", rows }, ...pile("Stock", "as it is drawn", 0, size)];
  return [...areas, ...wastes.flat()];
}

/** Every cell, in the order that the cursor takes. @param {Sheet} sheet @param {RulesView} game */
export function cellsOf(sheet, game) {
  return areasOf(sheet, game).flatMap(({ rows }) => rows.flat());
}

/** @param {Sheet} sheet @param {Cell} cell @param {(cards: string[]) => string[]} change */
function changed(sheet, { list, index, spare }, change) {
  const lists = Array.from({ length: Math.max(sheet.lists.length, list + 1) }, (_, n) => [
    ...(sheet.lists[n] ?? []),
  ]);
  while (lists[list].length < index + Number(!spare)) lists[list].push("");
  lists[list] = change(lists[list]);
  return lists[list].length > MOST ? sheet : { ...sheet, lists, text: null };
}

/** @param {Sheet} sheet @param {Cell} cell @param {string} text */
export function withCard(sheet, cell, text) {
  return changed(sheet, cell, (cards) => cards.toSpliced(cell.index, 1, text));
}

/** A blank at the cell. Later cards move along, as far as the next blank. @param {Sheet} sheet @param {Cell} cell */
export function withGap(sheet, cell) {
  return changed(sheet, cell, (cards) => {
    const blank = cards.indexOf("", cell.index);
    return (blank < 0 ? cards : cards.toSpliced(blank, 1)).toSpliced(cell.index, 0, "");
  });
}

/**
 * Later cards move back over the cell. In mid-play the stock is not drawn into the tableau.
 * @param {Sheet} sheet
 * @param {Cell} cell
 * @param {RulesView} game
 */
export function withoutCell(sheet, cell, game) {
  const size = game.slots.length;
  return changed(sheet, cell, (cards) => {
    const rest = cards.toSpliced(cell.index, 1);
    const keepsSize = sheet.pass !== null && cell.list === 0 && cell.index < size;
    return keepsSize ? rest.toSpliced(size - 1, 0, "") : rest;
  });
}

/** In mid-play the stock is as long as it is, so it loses its blanks. @param {Sheet} sheet @param {RulesView} game */
export function inMidPlay(sheet, game) {
  if (sheet.pass !== null) return sheet;
  const slots = sheet.lists[0].filter((text, index) => text || index < game.slots.length);
  return { ...sheet, lists: [slots], pass: 1, text: null };
}

/** Gone cards are blank again, and the waste goes back on the stock. @param {Sheet} sheet @param {RulesView} game */
export function asFreshDeal(sheet, game) {
  const [slots, ...wastes] = sheet.lists;
  const tableau = game.slots.map((_, index) => (slots[index] === GONE ? "" : (slots[index] ?? "")));
  const all = [...tableau, ...wastes.flat(), ...slots.slice(tableau.length)];
  return { ...sheet, lists: [all.slice(0, MOST)], pass: null, text: null };
}

/** @param {Sheet} sheet */
export function cleared(sheet) {
  return { ...sheet, lists: [[]], pass: sheet.pass === null ? null : 1, text: null };
}

/** @param {string} text */
export function isCard(text) {
  return /^[A2-9TJQK][cdhs]?$/.test(text);
}

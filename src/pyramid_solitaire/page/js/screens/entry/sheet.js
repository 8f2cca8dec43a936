// What has been entered, and the ways to change it. A sheet is never altered in place.

import { tr } from "../../base/language.js";

export const GONE = "--";
export const UNSEEN = "??";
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
 * @property {string[]} moves made since these cards lay so. They name cards by list and index.
 * @property {boolean} following
 * @property {number[]} doubtful tableau cards that were read from a picture, and may be wrong
 */

/** @type {Sheet} */
export const BLANK_SHEET = {
  rules: {},
  lists: [[]],
  pass: null,
  text: null,
  target: null,
  mustWin: false,
  moves: [],
  following: false,
  doubtful: [],
};

/** A tableau from elsewhere, with null where a card has gone. @typedef {{ranks: (string | null)[], doubtful: number[], rules?: Sheet["rules"]}} Found */

/** Once cards have changed places, what was known by place no longer holds. @param {Sheet} sheet @returns {Sheet} */
export function rearranged(sheet) {
  return { ...sheet, moves: [], following: false, doubtful: [] };
}

/**
 * A place for a card. In mid-play each pile ends in one that is `spare`, for adding to it.
 * @typedef {{list: number, index: number, text: string, place: string, spare: boolean}} Cell
 */

/** @typedef {{title: string, rows: Cell[][]}} Area */

/** The tableau's rows. @template Item @param {RulesView} game @param {(index: number) => Item} itemAt */
export function tiersOf(game, itemAt) {
  /** @type {Item[][]} */
  const rows = [];
  for (const [index, { row }] of game.slots.entries()) {
    rows[row] = [...(rows[row] ?? []), itemAt(index)];
  }
  return rows;
}

/** The tableau, the stock and each waste pile, as they are drawn. @param {Sheet} sheet @param {RulesView} game */
export function areasOf({ lists, pass }, game) {
  const size = game.slots.length;
  /** @param {number} list @param {number} index @param {string} place @returns {Cell} */
  function cell(list, index, place, spare = false) {
    return { list, index, place, spare, text: lists[list]?.[index] ?? "" };
  }
  /** @param {string} title @param {(card: number) => string} placeOf @param {number} list @param {number} from */
  function pile(title, placeOf, list, from, exists = game.wastes >= Math.max(1, list)) {
    const count = Math.max(0, Math.max(lists[list]?.length ?? 0, pass === null ? DECK : 0) - from);
    const length = count + Number(pass !== null && exists);
    const cells = Array.from({ length }, (_, n) =>
      cell(list, from + n, placeOf(n + 1), n === count),
    );
    return length ? [{ title, rows: [cells] }] : [];
  }
  const rows = tiersOf(game, (index) => cell(0, index, game.slots[index].place));
  const piles = pass === null ? 0 : Math.max(game.wastes, lists.length - 1);
  const wastes = Array.from({ length: piles }, (_, n) =>
    piles > 1
      ? pile(
          tr("Waste {pile}, from the bottom up", { pile: n + 1 }),
          (card) => tr("waste {pile}, card {card}", { pile: n + 1, card }),
          n + 1,
          0,
        )
      : pile(tr("Waste, from the bottom up"), (card) => tr("waste, card {card}", { card }), 1, 0),
  );
  const stock = pile(
    tr("Stock, as it is drawn"),
    (card) => tr("stock, card {card}", { card }),
    0,
    size,
  );
  /** @type {Area[]} */
  const areas = [{ title: "", rows }, ...stock];
  return [...areas, ...wastes.flat()];
}

/** Every cell, in the order that the cursor takes. @param {Sheet} sheet @param {RulesView} game */
export function cellsOf(sheet, game) {
  return areasOf(sheet, game).flatMap(({ rows }) => rows.flat());
}

/** @typedef {Pick<Cell, "list" | "index" | "spare">} Address */

/** @param {Sheet} sheet @param {Address} cell @param {(cards: string[]) => string[]} change */
function changed(sheet, { list, index, spare }, change) {
  const lists = Array.from({ length: Math.max(sheet.lists.length, list + 1) }, (_, n) => [
    ...(sheet.lists[n] ?? []),
  ]);
  while (lists[list].length < index + Number(!spare)) lists[list].push("");
  lists[list] = change(lists[list]);
  return lists[list].length > MOST ? sheet : { ...sheet, lists, text: null };
}

/** @param {Sheet} sheet @param {Address} cell @param {string} text */
export function withCard(sheet, cell, text) {
  const doubtful = sheet.doubtful.filter((index) => cell.list > 0 || index !== cell.index);
  return changed({ ...sheet, doubtful }, cell, (cards) => cards.toSpliced(cell.index, 1, text));
}

/** A blank at the cell. Later cards move along, as far as the next blank. @param {Sheet} sheet @param {Cell} cell */
export function withGap(sheet, cell) {
  return changed(rearranged(sheet), cell, (cards) => {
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
  return changed(rearranged(sheet), cell, (cards) => {
    const rest = cards.toSpliced(cell.index, 1);
    const keepsSize = sheet.pass !== null && cell.list === 0 && cell.index < size;
    return keepsSize ? rest.toSpliced(size - 1, 0, "") : rest;
  });
}

/** In mid-play the stock is as long as it is, so it loses its blanks. @param {Sheet} sheet @param {RulesView} game */
export function inMidPlay(sheet, game) {
  if (sheet.pass !== null) return sheet;
  const slots = sheet.lists[0].filter((text, index) => text || index < game.slots.length);
  return { ...sheet, moves: [], lists: [slots], pass: 1, text: null };
}

/** Gone cards are blank again, and the waste goes back on the stock. @param {Sheet} sheet @param {RulesView} game */
export function asFreshDeal(sheet, game) {
  const [slots, ...wastes] = sheet.lists;
  const tableau = game.slots.map((_, index) => (slots[index] === GONE ? "" : (slots[index] ?? "")));
  const all = [...tableau, ...wastes.flat(), ...slots.slice(tableau.length)];
  return { ...sheet, moves: [], lists: [all.slice(0, MOST)], pass: null, text: null };
}

/** @param {Sheet} sheet */
export function cleared(sheet) {
  return { ...rearranged(sheet), lists: [[]], pass: sheet.pass === null ? null : 1, text: null };
}

/** @param {Sheet} sheet @param {Found} found @returns {Sheet} */
export function withTableau(sheet, { ranks, doubtful }) {
  const lists = [ranks.map((rank) => rank ?? GONE)];
  return { ...cleared(sheet), lists, doubtful, pass: ranks.includes(null) ? 1 : null };
}

/** The stock, which is pile 0, or a waste pile. @param {Sheet} sheet @param {RulesView} game @param {number} pile */
function pileOf({ lists }, game, pile) {
  return (lists[pile] ?? []).slice(pile ? 0 : game.slots.length);
}

/** @param {Sheet} sheet @param {RulesView} game @param {number} pile @param {string[]} cards */
function withPile(sheet, game, pile, cards) {
  const index = pile ? 0 : game.slots.length;
  return changed(sheet, { list: pile, index, spare: true }, (all) => [
    ...all.slice(0, index),
    ...cards,
  ]);
}

/** @param {Sheet} sheet @param {RulesView} game @param {number} pile */
export function unseenIn(sheet, game, pile) {
  return pileOf(sheet, game, pile).filter((card) => card === UNSEEN).length;
}

/**
 * A pile with so many unseen cards, which end the stock and lie at the bottom of a waste pile.
 * The moves go on naming the same cards.
 * @param {Sheet} sheet @param {RulesView} game @param {number} pile @param {number} count
 */
export function withUnseen(sheet, game, pile, count) {
  const before = pileOf(sheet, game, pile);
  const seen = [...before.keys()].filter((at) => before[at] !== UNSEEN);
  const unseen = Array(Math.min(count, DECK - game.slots.length)).fill(-1);
  const order = pile ? [...unseen, ...seen] : [...seen, ...unseen];
  const first = pile ? 0 : game.slots.length;
  /** @param {string} cell */
  function renamed(cell) {
    const [list, index] = cell.split(":").map(Number);
    const at = order.indexOf(index - first);
    return list === pile && index >= first && at >= 0 ? `${list}:${first + at}` : cell;
  }
  const moves = sheet.moves.map((move) => move.split("+").map(renamed).sort().join("+"));
  return withPile(
    { ...sheet, moves },
    game,
    pile,
    order.map((at) => before[at] ?? UNSEEN),
  );
}

/**
 * A card on top of the stock, or of the waste pile that has fewest.
 * @param {Sheet} sheet @param {RulesView} game @param {"stock" | "waste"} kind @param {string} card
 */
export function onPile(sheet, game, kind, card) {
  if (kind === "stock")
    return withPile(sheet, game, 0, pileOf(sheet, game, 0).toSpliced(0, 1, card));
  const playing = inMidPlay(sheet, game);
  const piles = Array.from({ length: game.wastes }, (_, n) => pileOf(playing, game, n + 1));
  const fewest = piles.reduce((best, pile) => (pile.length < best.length ? pile : best));
  return withPile(playing, game, piles.indexOf(fewest) + 1, [...fewest, card]);
}

/** @param {string} text */
export function isCard(text) {
  return /^[A2-9TJQK][cdhs]?$/.test(text);
}

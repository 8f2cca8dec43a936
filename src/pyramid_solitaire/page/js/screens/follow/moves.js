// What each tap does to a followed game. The app says what is legal; the sheet keeps the moves.

import { withCard } from "../entry/sheet.js";

/** @typedef {import("../entry/sheet.js").Sheet} Sheet */

/** @param {Sheet} sheet @param {FollowedTable} table @param {string[]} moves @returns {Sheet} */
export function afterMoves(sheet, table, moves) {
  return { ...sheet, moves: [...sheet.moves.slice(0, table.made), ...moves] };
}

/** @param {Sheet} sheet @param {string} cell as the app names it @param {string} card */
export function withFace(sheet, cell, card) {
  const [list, index] = cell.split(":").map(Number);
  return withCard(sheet, { list, index, spare: false }, card);
}

/**
 * A rank mends the chosen card, or names one that has turned up, or else is the next one drawn.
 * @param {Sheet} sheet
 * @param {FollowedTable} table
 * @param {string | undefined} chosen
 * @param {string} rank
 * @returns {{sheet: Sheet, cell: string} | undefined}
 */
export function afterRank(sheet, table, chosen, rank) {
  const lying = chosen ?? table.asks[0]?.cell;
  const cell = lying ?? table.next_ask;
  if (!cell) return undefined;
  return { sheet: withFace(lying ? sheet : afterMoves(sheet, table, ["draw"]), cell, rank), cell };
}

/** The legal removal of just these cards. @param {FollowedTable} table @param {string[]} cells */
export function removalOf(table, ...cells) {
  const move = cells.toSorted().join("+");
  return table.legal.includes(move) ? move : undefined;
}

/** @param {FollowedTable} table */
export function turnOf(table) {
  return table.legal.find((move) => move === "draw" || move === "recycle");
}

/**
 * How far the moves made since some advice have gone along it: the steps that are done, and what
 * is left of the next. Undefined if they have left it.
 * @param {AdvisedStep[]} steps
 * @param {string[]} before the moves that had been made when it was given
 * @param {string[]} made
 */
export function placeIn(steps, before, made) {
  const line = [...before, ...steps.flatMap((step) => step.moves)];
  if (made.length < before.length || made.some((move, at) => move !== line[at])) return undefined;
  let end = before.length;
  for (const [done, { moves }] of steps.entries()) {
    end += moves.length;
    if (end > made.length) return { done, rest: line.slice(made.length, end) };
  }
  return { done: steps.length, rest: [] };
}

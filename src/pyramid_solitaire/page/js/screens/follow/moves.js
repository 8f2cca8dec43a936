// What each tap does to a followed game. The app says what is legal; the sheet keeps the moves.

import { UNSEEN, unseenIn, withCard, withUnseen } from "../entry/sheet.js";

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

/**
 * A game that was joined late may have been given more unseen cards than it has. Those left in the
 * stock go under the waste, and those left when the waste comes round have gone.
 * @param {Sheet} sheet
 * @param {FollowedTable} table
 * @param {RulesView} game
 * @returns {{sheet: Sheet, isFirstRound: boolean} | undefined}
 */
export function withoutNextUnseen(sheet, table, game) {
  const [next] = table.stock;
  if (sheet.pass === null || game.draw !== 1 || next?.face !== UNSEEN) return undefined;
  const isFirstRound = table.pass_number === sheet.pass;
  const buried = isFirstRound ? unseenIn(sheet, game, 0) + unseenIn(sheet, game, 1) : 0;
  return { sheet: withUnseen(withUnseen(sheet, game, 0, 0), game, 1, buried), isFirstRound };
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

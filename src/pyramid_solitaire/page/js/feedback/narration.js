// What a screen reader hears after each change.

import { asKnown } from "../app/playback.js";
import { tr, trn } from "../base/language.js";
import { cardsOf, listed, spoken } from "../base/words.js";
import { outcome } from "../frame/outcome.js";

/** @param {string} card */
const named = (card) => spoken(asKnown(card));

/** @param {Board} board */
function wasteTops(board) {
  return board.wastes.flatMap((pile) => pile.slice(-1));
}

/** @param {Board} board */
export function describeTable(board) {
  if (!board.available.length) return tr("Available: nothing.");
  return tr("Available: {cards}.", { cards: listed(board.available.map(named)) });
}

/** The last move of a board, in sentences. @param {Board} board */
function describeMove(board) {
  if (board.last_move === "recycle") {
    return [tr("Recycled the waste. Pass {number}.", { number: board.pass })];
  }
  if (board.last_move !== "draw") {
    return [
      tr("Removed {cards}.", { cards: listed(cardsOf(board.last_move ?? "").map(named)) }),
      trn("{count} card left.", "{count} cards left.", board.cards_left),
    ];
  }
  return [
    tr("Drew. The waste shows {cards}.", { cards: listed(wasteTops(board).map(named)) }),
    trn(
      "{count} card in the stock, {waste} in the waste.",
      "{count} cards in the stock, {waste} in the waste.",
      board.stock,
      { waste: board.wastes.flat().length },
    ),
  ];
}

/** @param {View | undefined} before @param {View} now */
export function describeChange(before, now) {
  const { board } = now;
  if (before?.id !== now.id) return `${now.rules.title}. ${describeTable(board)}`;
  const moved = board.moves - before.board.moves;
  if (moved !== 1) {
    const what =
      moved === -1 ? tr("Undid a move.") : tr("Now at move {number}.", { number: board.moves });
    return `${what} ${describeTable(board)}`;
  }
  const known = [...before.board.available];
  if (board.last_move === "draw") known.push(...board.wastes.flat());
  const fresh = board.available.filter((card) => !known.includes(card));
  const paid = board.paid_rows.length > before.board.paid_rows.length && !now.settings.hide_points;
  const advanced = now.challenge && now.challenge.have !== before.challenge?.have;
  const ended = outcome(now);
  const sentences = [
    ...describeMove(board),
    paid && trn("Row cleared: {count} point.", "Row cleared: {count} points.", board.points),
    advanced && `${now.challenge?.progress}.`,
    fresh.length && tr("Now available: {cards}.", { cards: listed(fresh.map(named)) }),
    ended && `${ended.title}${ended.good ? "" : "."}`,
  ];
  return sentences.filter(Boolean).join(" ");
}

// What a screen reader hears after each change.

import { asKnown } from "../app/playback.js";
import { cardsOf, counted, listed, spoken } from "../base/words.js";
import { outcome } from "../frame/outcome.js";

/** @param {string} card */
const named = (card) => spoken(asKnown(card));

/** @param {Board} board */
function wasteTops(board) {
  return board.wastes.flatMap((pile) => pile.slice(-1));
}

/** @param {Board} board */
export function describeTable(board) {
  return `Available: ${listed(board.available.map(named)) || "nothing"}.`;
}

/** The last move of a board. @param {Board} board */
function describeMove(board) {
  if (board.last_move === "recycle") return `Recycled the waste. Pass ${board.pass}.`;
  if (board.last_move !== "draw") {
    return `Removed ${listed(cardsOf(board.last_move ?? "").map(named))}. ${counted(board.cards_left, "card")} left.`;
  }
  const tops = wasteTops(board).map(named);
  return `Drew. The waste shows ${listed(tops)}. ${counted(board.stock, "card")} in the stock, ${board.wastes.flat().length} in the waste.`;
}

/** @param {View | undefined} before @param {View} now */
export function describeChange(before, now) {
  const { board } = now;
  if (before?.id !== now.id) return `${now.rules.title}. ${describeTable(board)}`;
  const moved = board.moves - before.board.moves;
  if (moved !== 1) {
    const what = moved === -1 ? "Undid a move" : `Now at move ${board.moves}`;
    return `${what}. ${describeTable(board)}`;
  }
  const known = [...before.board.available];
  if (board.last_move === "draw") known.push(...board.wastes.flat());
  const fresh = board.available.filter((card) => !known.includes(card));
  const news = fresh.length ? ` Now available: ${listed(fresh.map(named))}.` : "";
  const paid = board.paid_rows.length > before.board.paid_rows.length && !now.settings.hide_points;
  const points = paid ? ` Row cleared: ${counted(board.points, "point")}.` : "";
  const advanced = now.challenge && now.challenge.have !== before.challenge?.have;
  const progress = advanced ? ` ${now.challenge?.progress}.` : "";
  const ended = outcome(now);
  const end = ended ? ` ${ended.title}${ended.good ? "" : "."}` : "";
  return describeMove(board) + points + progress + news + end;
}

// The game on the table, one change at a time. It follows play/table.py and records/attempts.py.
// What needs the records, such as a best time, stays as Python last gave it.

import { tr } from "../../../base/language.js";
import { said } from "../../../base/phrases.js";
import { cardsOf } from "../../../base/words.js";
import { seenAfter } from "./board.js";

/** @typedef {"move" | "undo" | "redo" | "restart" | "cancel"} Play */

/** @type {Record<Play, (history: MoveHistory, move: string, limits: RuleTables) => Partial<MoveHistory>>} */
const PLAYS = {
  move: ({ moves, cursor }, move) => ({
    moves: [...moves.slice(0, cursor), move],
    cursor: cursor + 1,
    later: [],
  }),
  undo({ moves, cursor, earlier, later }) {
    if (cursor) return { cursor: cursor - 1 };
    const last = earlier[earlier.length - 1];
    return {
      moves: last,
      cursor: last.length,
      earlier: earlier.slice(0, -1),
      later: [moves, ...later],
    };
  },
  redo({ moves, cursor, earlier, later: [next, ...later] }) {
    if (cursor < moves.length) return { cursor: cursor + 1 };
    return { moves: next, cursor: 0, earlier: [...earlier, moves], later };
  },
  restart: ({ moves, cursor, earlier }, _, { max_restarts }) => ({
    cursor: 0,
    earlier: [...earlier.slice(earlier.length < max_restarts ? 0 : 1), moves.slice(0, cursor)],
    later: [],
  }),
  cancel: () => ({}),
};

/** @param {string} call @returns {call is Play} */
export const isPlay = (call) => Object.hasOwn(PLAYS, call);

/**
 * Why a change cannot be made, in brief; nothing if it can. Python's reasons are fuller.
 * @param {Standing} standing @param {Play} call @param {string} move
 */
export function whyRefused({ view, tables }, call, move) {
  const { board, rules } = view;
  if (call === "undo" && !view.can_undo) return tr("There is nothing to undo");
  if (call === "redo" && !view.can_redo) return tr("There is nothing to redo");
  if (call === "restart" && !view.can_restart) return tr("There is nothing to restart");
  if (call !== "move") return undefined;
  if (board.moves >= tables.max_moves) return tr("This game has too many moves. Undo or restart");
  if (board.legal.includes(move)) return undefined;
  if (!board.legal.length) return tr("No move is left");
  const cards = cardsOf(move);
  if (!cards.length) return tr("The stock is spent");
  const areFree = cards.every((card) => board.available.includes(card));
  return areFree ? rules.needs[cards[0][0]] : tr("That card is still covered");
}

/** What a board adds toward a challenge's goal. @param {Kind} kind @param {string | null} rank @param {Board} board */
function earned(kind, rank, board) {
  if (kind === "boards") return Number(board.status === "won");
  return rank ? board.discard.filter((card) => card[0] === rank).length : board.points;
}

/** @param {Standing} standing @param {Board} board the next @returns {ChallengeView | null} */
function challengeAt({ view: { challenge, board: before }, rank, goal }, board) {
  if (challenge?.status !== "playing") return challenge;
  const { kind, need } = challenge;
  const have = challenge.have - earned(kind, rank, before) + earned(kind, rank, board);
  return {
    ...challenge,
    have,
    progress: tr("{have} of {goal}", { have, goal: said(goal) }),
    status: have >= need ? "won" : "playing",
  };
}

/** @param {Standing} standing */
function isBegun({ history, view }) {
  return Boolean(history.moves[0] || history.earlier[0] || (view.challenge?.board ?? 1) > 1);
}

/** The standing, with a view that agrees with its history. @param {Standing} standing @returns {Standing} */
export function presented(standing) {
  const { view, tables, start, history } = standing;
  const { moves, cursor, earlier, later } = history;
  const { board, tracker } = seenAfter({ ...view.rules, ...tables }, start, moves.slice(0, cursor));
  const challenge = challengeAt(standing, board);
  const decided = challenge !== null && challenge.status !== "playing";
  const won = challenge ? challenge.status === "won" : board.status === "won";
  const [begun, has_been_won] = [isBegun(standing), standing.has_been_won || won];
  const playsOn = view.reviewed && board.status !== "stuck";
  const assisted = view.assisted || playsOn;
  const isPractice = view.deal.source === "practice";
  return {
    ...standing,
    has_been_won,
    view: {
      ...view,
      board: decided ? { ...board, legal: [], turn: null } : board,
      tracker,
      challenge,
      assisted,
      reviewed: view.reviewed && !playsOn,
      can_undo: !decided && cursor + earlier.length > 0,
      can_redo: !decided && (cursor < moves.length || later.length > 0),
      can_restart: !decided && cursor > 0,
      clock_runs: begun && !decided && board.status === "playing",
      under_way: begun && !decided && !won,
      counts_as_loss: begun && !has_been_won && !challenge && !isPractice,
      peek_marks: !has_been_won && !decided && !assisted && !isPractice,
      win: won && !challenge ? { moves: cursor, elapsed_ms: view.elapsed_ms, records: [] } : null,
    },
  };
}

/** @param {Standing} standing @param {Partial<View>} changes @returns {Standing} */
export function withView(standing, changes) {
  return { ...standing, view: { ...standing.view, ...changes } };
}

/** @param {Standing} standing @param {number} ms the page's clock */
export function timed(standing, ms = 0) {
  const { under_way, elapsed_ms } = standing.view;
  return under_way && ms > elapsed_ms ? withView(standing, { elapsed_ms: ms }) : standing;
}

/**
 * The table after a change that is not refused.
 * @param {Standing} standing @param {Play} call @param {AtRevision & {move?: string}} asked
 */
export function played(standing, call, { revision, elapsed_ms, move = "" }) {
  const { history, tables } = standing;
  const next = withView(timed(standing, elapsed_ms), { revision: revision + 1 });
  return presented({ ...next, history: { ...history, ...PLAYS[call](history, move, tables) } });
}

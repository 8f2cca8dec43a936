// A position as the page draws it. It follows play/presenters/board.py and core/scoring/points.py.

import { cardsOf, RANKS } from "../../../base/words.js";
import {
  after,
  available,
  cardsInPlay,
  cardsToClear,
  covering,
  goTogether,
  legalMoves,
  statusOf,
  turnOf,
} from "./referee.js";

/** @typedef {import("./referee.js").Rules} Rules */

export const DECK = [...RANKS].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));
const UNSEEN = "??";

/** @param {BarePosition} position */
function goneFrom(position) {
  const inPlay = cardsInPlay(position);
  return DECK.filter((card) => !inPlay.includes(card));
}

/** @param {Rules} rules @param {BarePosition} position */
function paidRows({ row_points, slots }, { tableau }) {
  const held = slots.flatMap(({ row }, slot) => (tableau[slot] ? row : []));
  return [...row_points.keys()].filter((row) => !held.includes(row));
}

/** @param {Rules} rules @param {BarePosition} position */
function points(rules, position) {
  const gone = goneFrom(position);
  const alone = gone.filter((card) => goTogether(rules, [card])).length;
  const forRemovals = rules.removal_points * (alone + Math.floor((gone.length - alone) / 2));
  return paidRows(rules, position).reduce((sum, row) => sum + rules.row_points[row], forRemovals);
}

/** @param {Rules} rules @param {BarePosition} position */
function parScore(rules, position) {
  if (!rules.par_bonus) return null;
  const bonus = cardsToClear(rules, position) ? 0 : (rules.par_bonus[position.pass] ?? 0);
  return bonus - cardsInPlay(position).length;
}

/** The tableau cards that lie face down. @param {Rules} rules @param {BarePosition} position */
function faceDown(rules, position) {
  return position.tableau.flatMap((card, slot) =>
    card && rules.face_down && covering(rules, position, slot).length ? card : [],
  );
}

/** Cards that lie face down count as the stock's. @param {Rules} rules @param {BarePosition} position */
function trackerOf(rules, position) {
  const [hidden, gone] = [faceDown(rules, position), goneFrom(position)];
  return [...RANKS].map((rank) => {
    const count = (/** @type {(string | null)[]} */ cards) =>
      cards.filter((card) => card?.[0] === rank).length;
    return {
      rank,
      tableau: count(position.tableau) - count(hidden),
      waste: count(position.wastes.flat()),
      stock: count(position.stock) + count(hidden),
      gone: count(gone),
    };
  });
}

/**
 * What the player sees after some moves. Why a game is stuck is left for Python to say.
 * @param {Rules} rules @param {BarePosition} start @param {string[]} line
 * @returns {Pick<View, "board" | "tracker">}
 */
export function seenAfter(rules, start, line) {
  const position = line.reduce((before, move) => after(rules, before, move), start);
  const [free, legal] = [available(rules, position), legalMoves(rules, position)];
  const hidden = faceDown(rules, position);
  const shown = (/** @type {string} */ card) => (hidden.includes(card) ? UNSEEN : card);
  /** @type {Board} */
  const board = {
    status: statusOf(rules, position),
    tableau: position.tableau.map((card, slot) =>
      card ? { card: shown(card), covered_by: covering(rules, position, slot).map(shown) } : null,
    ),
    stock: position.stock.length,
    stock_top: (rules.open_stock && position.stock[0]) || null,
    stock_order: position.stock.map((card, depth) =>
      position.pass > 1 || (rules.open_stock && !depth) ? card : UNSEEN,
    ),
    wastes: position.wastes,
    discard: [...goneFrom(start), ...line.flatMap(cardsOf)],
    available: free,
    playable: [...new Set([...free, ...legal.flatMap(cardsOf)])],
    turn: turnOf(rules, position),
    legal,
    pass: position.pass,
    moves: line.length,
    last_move: line.at(-1) ?? null,
    cards_left: cardsToClear(rules, position),
    points: points(rules, position),
    paid_rows: paidRows(rules, position),
    par_score: parScore(rules, position),
    why_stuck: null,
    stuck_cards: [],
  };
  return { board, tracker: trackerOf(rules, position) };
}

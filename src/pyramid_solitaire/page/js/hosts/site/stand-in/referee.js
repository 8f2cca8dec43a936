// What is legal, from the rules as data. It follows core/referee.py, and lists in the same order.

import { cardsOf } from "../../../base/words.js";

/** @typedef {RulesView & RuleTables} Rules */

/** The cards that lie directly on a slot. @param {Rules} rules @param {BarePosition} position @param {number} slot */
export function covering(rules, { tableau }, slot) {
  return rules.covered_by[slot].flatMap((over) => tableau[over] ?? []);
}

/** @param {Rules} rules @param {BarePosition} position */
export function available(rules, position) {
  const { tableau, wastes, stock } = position;
  return [
    ...tableau.flatMap((card, slot) => (card && !covering(rules, position, slot)[0] ? card : [])),
    ...wastes.flatMap((pile) => pile.slice(-1)),
    ...stock.slice(0, rules.open_stock ? 1 : 0),
  ];
}

/** @param {BarePosition} position */
export function cardsInPlay({ tableau, stock, wastes }) {
  return [...tableau.flatMap((card) => card ?? []), ...stock, ...wastes.flat()];
}

/** How many cards stand between a position and the win. @param {Rules} rules @param {BarePosition} position */
export function cardsToClear(rules, position) {
  return (rules.goal === "deck" ? cardsInPlay(position) : position.tableau.filter(Boolean)).length;
}

/** @param {Rules} rules @param {string[]} cards */
export function goTogether(rules, cards) {
  return rules.removals.includes(cards.map((card) => card[0]).join(""));
}

/** Lone cards, then pairs, then pairs that overlap. @param {Rules} rules @param {BarePosition} position */
function removals(rules, position) {
  const free = available(rules, position);
  const pairs = free.flatMap((card, index) => free.slice(index + 1).map((other) => [card, other]));
  const overlaps = position.tableau.flatMap((card, slot) => {
    const [over, another] = rules.overlap ? covering(rules, position, slot) : [];
    return card && free.includes(over) && !another ? [[card, over]] : [];
  });
  return [...free.map((card) => [card]), ...pairs, ...overlaps]
    .filter((cards) => goTogether(rules, cards))
    .map((cards) => cards.sort().join("+"));
}

/** What selecting the stock does. @param {Rules} rules @param {BarePosition} position @returns {Board["turn"]} */
export function turnOf(rules, { stock, wastes, pass }) {
  if (stock.length) return "draw";
  return wastes.flat().length && pass !== rules.passes ? "recycle" : null;
}

/** @param {Rules} rules @param {BarePosition} position */
export function legalMoves(rules, position) {
  if (!cardsToClear(rules, position)) return [];
  const turn = turnOf(rules, position);
  return [...removals(rules, position), ...(turn ? [turn] : [])];
}

/** @param {Rules} rules @param {BarePosition} position @returns {Status} */
export function statusOf(rules, position) {
  if (!cardsToClear(rules, position)) return "won";
  // Looking ahead in the first pass would give away the unseen stock.
  if (position.pass === 1) return legalMoves(rules, position).length ? "playing" : "stuck";
  const tried = new Set();
  for (let ahead = position; !removals(rules, ahead).length; ) {
    const [turn, piles] = [turnOf(rules, ahead), JSON.stringify([ahead.stock, ahead.wastes])];
    if (!turn || tried.has(piles)) return "stuck";
    tried.add(piles);
    ahead = after(rules, ahead, turn);
  }
  return "playing";
}

/**
 * The position after a move, which must be legal.
 * @param {Rules} rules @param {BarePosition} position @param {string} move
 * @returns {BarePosition}
 */
export function after(rules, { tableau, stock, wastes, pass }, move) {
  if (move === "recycle") {
    const turned = wastes.toReversed().flat();
    return { tableau, stock: turned, wastes: wastes.map(() => []), pass: pass + 1 };
  }
  if (move === "draw") {
    const drawn = stock.slice(0, rules.draw);
    const onto = (/** @type {number} */ pile) =>
      drawn.filter((_, index) => index % wastes.length === pile);
    const piles = wastes.map((cards, pile) => [...cards, ...onto(pile)]);
    return { tableau, stock: stock.slice(rules.draw), wastes: piles, pass };
  }
  const taken = cardsOf(move);
  const stays = (/** @type {string | null} */ card) => !taken.includes(card ?? "");
  return {
    tableau: tableau.map((card) => (stays(card) ? card : null)),
    stock: stock.filter(stays),
    wastes: wastes.map((pile) => pile.filter(stays)),
    pass,
  };
}

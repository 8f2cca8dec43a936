// From a board to where each card that has been seen rests, and what a screen reader calls it.

import { tr } from "../base/language.js";
import { listed, spoken } from "../base/words.js";
import { holds, moved } from "./boxes.js";
import { celebration } from "./celebration.js";

/** What a board has in place of a card that has not been seen. */
export const UNSEEN = "??";

/**
 * @typedef {object} Resting
 * @property {number} z
 * @property {"tableau" | "stock" | "waste" | "discard" | "figure"} zone
 * @property {string} name empty for a card that is out of sight or out of play
 * @property {boolean} available
 * @property {boolean} playable available, or in a pair with the card that covers it
 * @property {number} [turn] its angle in a win's figure
 */

/** @typedef {import("./boxes.js").Box} Box */
/** @typedef {Box & Resting} Spot */
/** @typedef {{geometry: import("./geometry.js").Geometry, spots: Map<string, Spot>}} Layout */

/**
 * @param {RulesView} rules @param {Board} board @param {Layout["geometry"]} geometry
 * @param {(card: string) => string} asKnown a card as it is to be spoken
 * @returns {Map<string, Spot>} in reading order
 */
export function spotsOf(rules, board, { slots, piles, discard }, asKnown = (card) => card) {
  /** @type {Map<string, Spot>} */
  const spots = new Map();
  /** @type {(card: string, box: Box, z: number, zone: Spot["zone"], place?: string, over?: string[]) => void} */
  const add = (card, box, z, zone, place = "", over = []) => {
    // Translators: what a screen reader says after a card's name and place.
    const cover = over.length
      ? tr("covered by {cards}", { cards: listed(over.map(asKnown).map(spoken)) })
      : tr("available");
    const name = place && `${spoken(asKnown(card))}, ${place}, ${cover}`;
    const available = Boolean(place) && board.available.includes(card);
    const playable = Boolean(place) && board.playable.includes(card);
    spots.set(card, { ...box, z, zone, name, available, playable });
  };

  for (const [index, held] of board.tableau.entries()) {
    const { row, place } = rules.slots[index];
    if (!held || held.card === UNSEEN) continue;
    add(held.card, slots[index], row + 1, "tableau", place, held.covered_by);
  }
  if (piles) {
    if (board.stock_top) add(board.stock_top, piles.stock, 150, "stock", tr("top of the stock"));
    for (const [number, pile] of board.wastes.entries()) {
      const firstShown = Math.max(0, pile.length - (piles.fan ? rules.draw : 1));
      const waste = rules.wastes > 1 ? tr("waste {number}", { number: number + 1 }) : tr("waste");
      for (const [depth, card] of pile.entries()) {
        const box = moved(piles.wastes[number], piles.fan * Math.max(0, depth - firstShown), 0);
        const over = pile.slice(depth + 1, depth + 2);
        add(card, box, 100 + depth, "waste", depth < firstShown ? "" : waste, over);
      }
    }
  }
  for (const [depth, card] of board.discard.entries()) add(card, discard, 200 + depth, "discard");
  return spots;
}

/** The spots after a win: the piles stay, and every other card joins the figure. @param {string} game @param {Layout} layout */
export function celebrating(game, { geometry, spots }) {
  const cards = [...spots].filter(([, { zone }]) => zone === "discard" || zone === "tableau");
  const { cards: poses, emblem } = celebration(game, cards.length, geometry.stage, geometry.card);
  const figure = new Map(spots);
  const still = { name: "", available: false, playable: false };
  for (const [index, [card]] of cards.entries()) {
    figure.set(card, { ...poses[index], ...still, z: 200 + index, zone: "figure" });
  }
  return { spots: figure, emblem };
}

/**
 * What rests at a point: a card, "stock", or nothing. Cards in flight count where they will land.
 * @param {Layout} layout @param {import("./boxes.js").Point} point
 */
export function pieceAt({ geometry: { piles }, spots }, point) {
  const [top] = [...spots]
    .filter(([, spot]) => spot.name && holds(spot, point))
    .sort(([, a], [, b]) => b.z - a.z);
  if (top) return top[0];
  return piles && (holds(piles.stock, point) || holds(piles.draw, point)) ? "stock" : undefined;
}

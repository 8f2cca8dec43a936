// A game's layout in miniature.

import { svg } from "../../base/dom.js";

const CARD = { width: 9, height: 12.5, rx: 1.5 };
const [ACROSS, DOWN, SIDE] = [10, 6.5, 96];

/** The tableau, over whatever is laid out below it and the piles. @param {RulesView} rules */
export function thumbnail({ slots, wastes, open_stock }) {
  /** @type {Element[]} */
  const cards = [];
  let top = 0;
  /** @param {{x: number, row: number, style?: string}[]} block */
  function lay(block) {
    const xs = block.map(({ x }) => x);
    const rows = block.map(({ row }) => row);
    const [middle, first] = [(Math.min(...xs) + Math.max(...xs)) / 2, Math.min(...rows)];
    for (const { x, row, style } of block) {
      const place = { x: (x - middle) * ACROSS - CARD.width / 2, y: top + (row - first) * DOWN };
      cards.push(svg("rect", { ...CARD, ...place, class: style }));
    }
    top += (Math.max(...rows) - first) * DOWN + CARD.height + 3;
  }

  for (const block of new Set(slots.map((slot) => slot.block))) {
    lay(slots.filter((slot) => slot.block === block));
  }
  if (wastes) {
    const piles = Array.from({ length: wastes }, (_, pile) => ({ x: 1.2 * (pile + 1), row: 0 }));
    lay([{ x: 0, row: 0, style: open_stock ? "" : "face-down" }, ...piles]);
  }
  const viewBox = `${-SIDE / 2} ${(top - 3 - SIDE) / 2} ${SIDE} ${SIDE}`;
  return svg("svg", { class: "thumbnail", viewBox, "aria-hidden": "true" }, ...cards);
}

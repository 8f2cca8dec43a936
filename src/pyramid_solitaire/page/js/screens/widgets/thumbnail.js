// A game in miniature: its layout and piles, and a mark for each rule that sets it apart.

import { svg } from "../../base/dom.js";
import { arranged } from "../../table/geometry.js";

const CARD = { width: 9, height: 12.5, rx: 1.5 };
const [ACROSS, DOWN, GAP, SIDE] = [10, 6.5, 3, 96];
const FAN = 4;

/** @typedef {{x: number, y: number, style?: string}} Mini a card, by its top left corner */

/** @param {Mini[]} cards */
function extent(cards) {
  const width = Math.max(...cards.map(({ x }) => x)) + CARD.width;
  return { width, height: Math.max(...cards.map(({ y }) => y)) + CARD.height };
}

/** With overlap, the last card and one beneath it are picked out. @param {RulesView} rules @returns {Mini[]} */
function tableau({ slots, face_down, overlap }) {
  const under = slots.map(({ x, row, block }) =>
    slots.findLastIndex((on) => on.block === block && on.row === row + 1 && Math.abs(on.x - x) < 1),
  );
  const pair = overlap ? [slots.length - 1, under.lastIndexOf(slots.length - 1)] : [];
  return slots.map(({ x, row, block }, slot) => ({
    x: x * ACROSS,
    y: row * DOWN + block * (CARD.height + GAP - DOWN),
    style: face_down && under[slot] >= 0 ? "face-down" : pair.includes(slot) ? "paired" : "",
  }));
}

/** @param {RulesView} rules @returns {Mini[]} */
function piles({ wastes, draw, open_stock }) {
  const [first, apart] = [1.3 * ACROSS, wastes > 1 ? ACROSS : FAN];
  const drawn = Array.from({ length: draw }, (_, card) => ({ x: first + card * apart, y: 0 }));
  return wastes ? [{ x: 0, y: 0, style: open_stock ? "" : "face-down" }, ...drawn] : [];
}

/** In two free corners: the pairs or the goal, and the passes. @param {RulesView} rules */
function signs({ pair_sign, goal, wastes, passes }) {
  const y = wastes ? SIDE - 5 : 21;
  const left = pair_sign || (wastes && goal === "deck" ? "52" : "");
  const right = wastes ? (passes ? `×${passes}` : "∞") : "";
  return [
    svg("text", { x: 4, y }, left),
    svg("text", { x: SIDE - 4, y, "text-anchor": "end" }, right),
  ];
}

/** @param {RulesView} rules */
export function thumbnail(rules) {
  const span = (/** @type {Mini[]} */ cards) => Math.max(...Object.values(extent(cards)));
  const [laid] = arranged(rules)
    .map(tableau)
    .sort((a, b) => span(a) - span(b));
  const { width, height } = extent(laid);
  const below = piles(rules);
  const indent = (width - extent(below).width) / 2;
  const cards = [
    ...laid,
    ...below.map((card) => ({ ...card, x: card.x + indent, y: height + GAP })),
  ];
  const scale = Math.min(1, (SIDE - 2 * GAP) / span(cards));
  const [left, top] = [width, extent(cards).height].map((length) => (SIDE - scale * length) / 2);
  const drawn = svg(
    "g",
    { transform: `translate(${left} ${top}) scale(${scale})` },
    ...cards.map(({ x, y, style }) => svg("rect", { ...CARD, x, y, class: style })),
  );
  const frame = { class: "thumbnail", viewBox: `0 0 ${SIDE} ${SIDE}`, "aria-hidden": "true" };
  return svg("svg", frame, drawn, ...signs(rules));
}

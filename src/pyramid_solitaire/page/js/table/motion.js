// Movement that is only for show. The cards are already where they belong, so input never waits.

import { moveMs } from "../app/settings.js";
import { state } from "../app/store.js";
import { h } from "../base/dom.js";
import { cardAround, centreOf } from "./boxes.js";
import { deckBox, elements, table, transformTo } from "./cards.js";

const SPRING = "cubic-bezier(0.25, 0.8, 0.35, 1)";

/** @param {string} card @param {string} id @param {Keyframe[]} frames @param {KeyframeAnimationOptions} timing */
function animate(card, id, frames, timing) {
  if (moveMs()) elements.get(card)?.animate(frames, { id, fill: "backwards", ...timing });
}

/** End the shows of one kind, on these cards or on all. @param {"deal" | "removal"} id @param {string[]} [cards] */
export function endShows(id, cards = [...elements.keys()]) {
  for (const card of cards) {
    for (const show of elements.get(card)?.getAnimations() ?? []) if (show.id === id) show.cancel();
  }
}

export function showDeal() {
  const from = transformTo(deckBox());
  const cards = [...state.layout.spots].filter(([, spot]) => spot.zone === "tableau");
  for (const [index, [card, spot]] of cards.entries()) {
    const frames = [
      { transform: from, opacity: 0 },
      { opacity: 1, offset: 0.2 },
      { transform: transformTo(spot) },
    ];
    const delay = (moveMs() * 1.8 * index) / cards.length;
    animate(card, "deal", frames, { delay, duration: moveMs() * 1.3, easing: SPRING });
  }
}

/** Where some cards are on screen at this moment, in flight or in the hand. @param {string[]} cards */
export function whereabouts(cards) {
  const { left, top } = table.getBoundingClientRect();
  return cards.flatMap((card) => {
    const box = elements.get(card)?.getBoundingClientRect();
    if (!box) return [];
    return { card, x: box.left - left, y: box.top - top, width: box.width, height: box.height };
  });
}

/** A pair meets half-way, or a lone card rises, before leaving. @param {ReturnType<typeof whereabouts>} leaving */
export function showRemoval(leaving) {
  const { card, discard } = state.layout.geometry;
  const centres = leaving.map(centreOf);
  const width = card * 1.14;
  const half = width * (leaving.length > 1 ? 0.95 : 0.5);
  const mean = (/** @type {"x" | "y"} */ axis) =>
    centres.reduce((sum, centre) => sum + centre[axis], 0) / centres.length;
  const x = Math.max(half, Math.min(table.clientWidth - half, mean("x")));
  const y = Math.max(width * 0.75, mean("y") - card * 0.15);
  for (const [index, from] of leaving.toSorted((a, b) => a.x - b.x).entries()) {
    const side = leaving.length > 1 ? 2 * index - 1 : 0;
    const met = { ...cardAround({ x: x + side * width * 0.42, y }, width), turn: side * 0.012 };
    const lifted = { zIndex: 300 + index, visibility: "visible" };
    const frames = [
      { transform: transformTo(from), ...lifted, easing: SPRING },
      { transform: transformTo(met), offset: 0.36 },
      { transform: transformTo(met), offset: 0.5, easing: "ease-in-out" },
      { transform: transformTo(cardAround(centreOf(discard), card / 8)), ...lifted },
    ];
    animate(from.card, "removal", frames, { duration: moveMs() * 2.8 });
  }
}

/** @param {string[]} cards */
export function shake(cards) {
  const reach = state.layout.geometry.card * 0.08;
  const frames = [0, -1, 1, -0.7, 0.5, 0].map((sway) => ({ translate: `${sway * reach}px` }));
  for (const card of cards) animate(card, "shake", frames, { duration: moveMs() * 1.4 });
}

/** A glint along a row that has been emptied, and what it paid. @param {RulesView} rules @param {number} row */
export function showPayment(rules, row) {
  const points = rules.row_points[row];
  if (!points || !moveMs()) return;
  const slots = state.layout.geometry.slots.filter((_, slot) => rules.slots[slot].row === row);
  const [first, last] = [slots[0], slots[slots.length - 1]];
  const payment = h("div", { class: "payment", "aria-hidden": "true" }, h("b", {}, `+${points}`));
  payment.style.left = `${first.x}px`;
  payment.style.top = `${first.y + first.height * 0.8}px`;
  payment.style.width = `${last.x + last.width - first.x}px`;
  payment.addEventListener("animationend", () => payment.remove());
  table.append(payment);
}

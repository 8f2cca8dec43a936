// The cards on screen: one element each, moved by transforms.

import { asKnown } from "../app/playback.js";
import { state } from "../app/store.js";
import { byId, h, set } from "../base/dom.js";
import { face } from "./art.js";
import { CARD_HEIGHT, centreOf } from "./boxes.js";

/** @typedef {import("./boxes.js").Box} Box */

export const table = byId("table");

/** @type {Map<string, HTMLButtonElement>} */
export const elements = new Map();

/** What puts a card's element in a box. @param {Box & {turn?: number}} box */
export function transformTo(box) {
  const { card } = state.layout.geometry;
  const { x, y } = centreOf(box);
  const [left, top] = [x - card / 2, y - (card * CARD_HEIGHT) / 2].map(Math.round);
  return `translate(${left}px, ${top}px) rotate(${box.turn ?? 0}turn) scale(${box.width / card})`;
}

/** Where cards come from, and where those that are not in view lie. */
export function deckBox() {
  const { piles, discard } = state.layout.geometry;
  return piles?.stock ?? discard;
}

/** Put a card where it rests, as after a drag. @param {string} card */
export function settle(card) {
  const element = elements.get(card);
  if (!element) return;
  const spot = state.layout.spots.get(card);
  element.classList.remove("held");
  element.style.transform = transformTo(spot ?? deckBox());
  element.style.zIndex = String(spot?.z ?? 140);
}

/** Lift a card to follow the pointer. @param {string} card @param {Box} box */
export function hold(card, box) {
  const element = elements.get(card);
  if (!element) return;
  element.classList.add("held");
  element.style.transform = transformTo(box);
  element.style.zIndex = "400";
}

/** @param {string} card @param {HTMLElement} element */
function drawCard(card, element) {
  const spot = state.layout.spots.get(card);
  const inSight = Boolean(spot?.name);
  const turnsDownInPlace = !spot && element.dataset.zone === "tableau";
  set(element, {
    "data-zone": spot?.zone ?? "hidden",
    "data-card": inSight && card,
    "aria-label": inSight && spot?.name,
    tabindex: spot?.playable ? 0 : -1,
    inert: !inSight,
  });
  const { classList, style } = element;
  const { fineFaces } = state.layout.geometry;
  if (classList.contains("fine") !== fineFaces || !element.querySelector("svg")) {
    element.firstElementChild?.replaceChildren(face(card, fineFaces));
  }
  classList.toggle("fine", fineFaces);
  classList.toggle("playable", Boolean(spot?.playable));
  classList.toggle("covered", inSight && !spot?.available);
  classList.toggle("buried", !inSight && spot?.zone !== "figure");
  classList.toggle("suitless", asKnown(card) !== card);
  if (spot?.zone === "figure") style.setProperty("--order", String(spot.z - 200));
  if (turnsDownInPlace) classList.remove("held");
  else if (!classList.contains("held") || !inSight) settle(card);
}

/**
 * Bring every card's element into line with the layout. A card seen for the first time starts face
 * down on the stock, or where it has lain.
 * @param {HTMLElement} piles tab order follows the table: the tableau, the stock, then the waste
 * @param {boolean} faceDown whether covered cards are
 */
export function drawCards(piles, faceDown) {
  const turnsUpInPlace = (/** @type {string} */ card) =>
    faceDown && state.layout.spots.get(card)?.zone === "tableau";
  for (const [card, element] of elements) {
    if (element.dataset.zone !== "hidden" || !turnsUpInPlace(card)) continue;
    element.remove();
    elements.delete(card);
  }
  const fresh = [...state.layout.spots].filter(([card]) => !elements.has(card));
  for (const [card, spot] of fresh) {
    const sides = h("span", { class: "sides" });
    const element = h("button", { type: "button", class: "card", "data-zone": "hidden" }, sides);
    element.style.transform = transformTo(turnsUpInPlace(card) ? spot : deckBox());
    elements.set(card, element);
    if (spot.zone === "tableau") piles.before(element);
    else table.append(element);
  }
  if (fresh.length) table.getBoundingClientRect(); // so that they move from there
  for (const [card, element] of elements) drawCard(card, element);
}

export function clearCards() {
  for (const element of elements.values()) element.remove();
  elements.clear();
}

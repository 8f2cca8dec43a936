// What stands out on the table: the selected card, its partners, a hint, the coach's marks, and
// the focus.

import { onTable } from "../app/playback.js";
import { state } from "../app/store.js";
import { set } from "../base/dom.js";
import { cardsOf, piecesOf } from "../base/words.js";
import { centreOf, distance } from "./boxes.js";
import { elements } from "./cards.js";
import { guidance } from "./guide.js";
import { stockButton } from "./piles.js";

/**
 * Each is some cards, or "draw" or "recycle" for the stock. Those `ringed` are what a pattern is about.
 * @typedef {{right?: string[], wrong?: string[], ringed?: string[]}} Marks
 */

/** A card that is in several takes the first: it may be in both the right pair and the wrong one. */
const MARKS = /** @type {const} */ (["right", "wrong", "ringed"]);
/** The most ringed cards that stick out of a waste pile. */
const MAX_LIFT = 2;

/** A ring gives way to a hint, and to the player's selection. @param {string} card */
export function markOf(card) {
  const marks = { ringed: onTable().board.stuck_cards, ...state.marks };
  const name = MARKS.find((each) => marks[each]?.includes(card));
  const isChosen = card === state.selected || state.hinted.includes(card);
  return state.paused || (name === "ringed" && isChosen) ? undefined : name;
}

function drawCoachMarks() {
  for (const [card, element] of elements) set(element, { "data-mark": markOf(card) });
  set(stockButton, { "data-mark": markOf("draw") ?? markOf("recycle") });
  for (const small of document.querySelectorAll("[data-small]")) {
    set(small, { "data-mark": markOf(small.getAttribute("data-small") ?? "") });
  }
  for (const pile of onTable().board.wastes) liftBuried(pile);
}

/** A pattern lists first the cards that its sentence names, so those are the ones to show. @param {string[]} pile */
function liftBuried(pile) {
  const ringed = state.marks.ringed ?? onTable().board.stuck_cards;
  const buried = ringed.filter(
    (card) => pile.includes(card) && !state.layout.spots.get(card)?.name,
  );
  const lifted = pile.filter((card) => buried.slice(0, MAX_LIFT).includes(card)).reverse();
  for (const card of pile) {
    elements.get(card)?.style.setProperty("--lift", String(lifted.indexOf(card) + 1));
  }
}

/** The cards that this one could be paired with now. @param {string} card */
export function partnersOf(card) {
  const moves = onTable()
    .board.legal.map(cardsOf)
    .filter((cards) => cards.includes(card));
  return moves.flat().filter((other) => other !== card);
}

/**
 * Give a class to these cards alone. "draw" and "recycle" stand for the stock.
 * @param {"hinted" | "played" | "guided" | "partner" | "target"} kind @param {(string | undefined)[]} cards
 */
export function mark(kind, cards) {
  for (const [card, element] of elements) element.classList.toggle(kind, cards.includes(card));
  stockButton.classList.toggle(kind, cards.includes("draw") || cards.includes("recycle"));
}

export function drawMarks() {
  const { selected, settings, hinted, playback, layout } = state;
  for (const [card, element] of elements) {
    set(element, { "aria-pressed": layout.spots.get(card)?.playable && String(card === selected) });
  }
  mark("partner", selected && settings.show_partners ? partnersOf(selected) : []);
  const next = piecesOf(playback?.frames[playback.index + 1]?.last_move);
  const isOwn = playback?.replay.isOwn && playback.frames === playback.replay.frames;
  mark("played", isOwn ? next.filter((piece) => !markOf(piece)) : []);
  mark("hinted", isOwn ? [] : [...next, ...hinted]);
  mark("guided", hinted.length ? [] : (guidance()?.targets ?? []));
  drawCoachMarks();
}

/** Put the focus on the table: on the playable card nearest a box, or else on the stock. @param {import("./boxes.js").Box} [box] */
export function focusTable(
  box = state.layout.geometry.piles?.stock ?? state.layout.geometry.discard,
) {
  // On a page not yet touched the browser would ring the card, as if it were a hint.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const away = (/** @type {typeof box} */ spot) => distance(centreOf(spot), centreOf(box));
  const [nearest] = [...state.layout.spots]
    .filter(([, spot]) => spot.playable)
    .sort(([, a], [, b]) => away(a) - away(b));
  (elements.get(nearest?.[0]) ?? stockButton).focus({ preventScroll: true });
}

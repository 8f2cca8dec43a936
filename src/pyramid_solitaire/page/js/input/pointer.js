// Taps and drags, by mouse, finger or pen.

import { onTable } from "../app/playback.js";
import { state } from "../app/store.js";
import { distance, moved, overlap } from "../table/boxes.js";
import { hold, settle, table } from "../table/cards.js";
import { mark, partnersOf } from "../table/marks.js";
import { endShows } from "../table/motion.js";
import { pieceAt } from "../table/spots.js";
import { choose, take, turnStock } from "./moves.js";

/** A press that strays less than this is a tap, wherever it ends. */
const SLIP_PX = 12;
/** One that ends on its own card is a tap unless it strayed this many card widths. */
const WOBBLE = 0.4;
/** A card that covers this much of another is meant for it, partner or not. */
const SQUARELY = { playable: 0.62, covered: 0.8 };
const DOUBLE_TAP_MS = 400;

/** @typedef {import("../table/boxes.js").Point} Point */
/** @typedef {import("../table/boxes.js").Box} Box */

/** @type {{id: number, piece: string, start: Point, strayed: number} | undefined} */
let press;
const NO_RELEASE = { piece: "", point: { x: 0, y: 0 }, time: Number.NEGATIVE_INFINITY };
let lastRelease = NO_RELEASE;

/** @param {PointerEvent} event @returns {Point} */
function pointOf(event) {
  const box = table.getBoundingClientRect();
  return { x: event.clientX - box.left, y: event.clientY - box.top };
}

/**
 * The card that a dragged one would land on: the one that it lies squarely on, or else a partner
 * that it has moved to touch, or else the one under the pointer.
 * @param {string} card @param {Box} held @param {Point} pointer
 */
function landing(card, held, pointer) {
  const { spots } = state.layout;
  const home = spots.get(card) ?? held;
  const partners = partnersOf(card);
  const pointed = pieceAt(state.layout, pointer);
  if (pointed && partners.includes(pointed)) return pointed;
  const best = (
    /** @type {(spot: import("../table/spots.js").Spot, other: string) => number} */ score,
  ) =>
    [...spots]
      .filter(([other, spot]) => spot.name && score(spot, other) > 0)
      .sort(([a, first], [b, second]) => score(second, b) - score(first, a))[0]?.[0];
  const margin = held.width / 10;
  const target =
    best((spot) => overlap(held, spot) - (spot.playable ? SQUARELY.playable : SQUARELY.covered)) ??
    best((spot, other) =>
      partners.includes(other)
        ? overlap(held, spot, margin) - 1.5 * overlap(home, spot, margin)
        : 0,
    ) ??
    pointed;
  return target === "stock" ? undefined : target;
}

/** Where the pressed card is now, keeping the point by which it was grabbed. @param {PointerEvent} event */
function follow(event) {
  if (press?.id !== event.pointerId) return undefined;
  const pointer = pointOf(event);
  const { piece, start } = press;
  press.strayed = Math.max(press.strayed, distance(start, pointer));
  const spot = state.layout.spots.get(piece);
  const held = spot?.playable ? moved(spot, pointer.x - start.x, pointer.y - start.y) : undefined;
  return { ...press, pointer, held };
}

/** @param {string} piece */
function tap(piece) {
  return piece === "stock" ? turnStock() : choose(piece);
}

/** Whether this is the second half of a double tap, on a card that the first half uncovered. @param {typeof lastRelease} release */
function isEcho({ piece, point, time }) {
  const soon = time - lastRelease.time < DOUBLE_TAP_MS;
  // A pile's next card may be meant, so it is passed over only where one tap could remove it.
  const zone = state.layout.spots.get(piece)?.zone;
  const guarded = zone === "tableau" || (zone !== undefined && state.settings.one_tap);
  const beneath = piece !== lastRelease.piece && guarded;
  return soon && beneath && distance(point, lastRelease.point) < SLIP_PX;
}

/** @param {string} card @param {Box} held @param {Point} pointer */
function drop(card, held, pointer) {
  const target = landing(card, held, pointer);
  if (target === card) return;
  if (onTable().board.legal.includes(card)) {
    // A card that goes alone is taken only once it has been pulled clear of its place.
    if (overlap(held, state.layout.spots.get(card) ?? held) < 0.25) take([card]);
  } else if (target) take([card, target]);
}

function letGo() {
  if (press) settle(press.piece);
  mark("target", []);
  press = undefined;
}

/** @param {PointerEvent} event */
function onDown(event) {
  // A screen reader's press has no size; its click names the card instead.
  if (event.button !== 0 || !event.width) return;
  letGo();
  endShows("deal");
  const start = pointOf(event);
  const piece = pieceAt(state.layout, start);
  if (!piece) return;
  press = { id: event.pointerId, piece, start, strayed: 0 };
  if (event.isTrusted) table.setPointerCapture(event.pointerId);
}

/** @param {PointerEvent} event */
function onMove(event) {
  const now = follow(event);
  if (!now?.held || now.strayed < SLIP_PX / 2) return;
  hold(now.piece, now.held);
  const target = landing(now.piece, now.held, now.pointer);
  mark(
    "target",
    partnersOf(now.piece).filter((partner) => partner === target),
  );
}

/** @param {PointerEvent} event */
function onUp(event) {
  const now = follow(event);
  if (!now) return;
  const { piece, pointer, held, strayed } = now;
  const release = { piece, point: pointer, time: event.timeStamp };
  const echo = isEcho(release);
  lastRelease = release;
  letGo();
  const stayed = pieceAt(state.layout, pointer) === piece;
  const wobbled = stayed && strayed < WOBBLE * state.layout.geometry.card;
  if (strayed < SLIP_PX || wobbled || piece === "stock") echo || tap(piece);
  else if (held) drop(piece, held, pointer);
  else tap(piece);
}

/** Enter, Space and screen readers click without pressing. @param {MouseEvent} event */
function onClick(event) {
  if (event.detail > 0 && event.timeStamp - lastRelease.time < 500) return;
  const control = /** @type {Element} */ (event.target).closest("[data-card], [data-stock]");
  if (control) tap(control.getAttribute("data-card") ?? "stock");
}

export function listenToPointer() {
  table.addEventListener("pointerdown", onDown);
  table.addEventListener("pointermove", onMove);
  table.addEventListener("pointerup", onUp);
  table.addEventListener("pointercancel", letGo);
  table.addEventListener("click", onClick);
  // Two taps with a key between them are no double tap.
  addEventListener("keydown", () => {
    lastRelease = NO_RELEASE;
  });
  table.addEventListener("contextmenu", (event) => press && event.preventDefault());
}

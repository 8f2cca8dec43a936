// Where everything lies, for a table of a given size. Constants are in card widths unless they say.

import { CARD_HEIGHT, cardBox, moved, overlap } from "./boxes.js";
import { pileTray } from "./tray.js";

/** How much of a card shows above the next row: just its rank, a comfortable share, and the most. */
const STEP = { tight: 0.56, open: 0.8, most: 0.96 };
/** From one card of a row to the next: touching, or clearly apart. */
const PITCH = { tight: 1, open: 1.08, most: 1.16 };
/** Between blocks of the tableau, and between the tableau and the piles beside it. */
const BLOCK_GAP = 0.18;
const ASIDE = 0.5;
const DISCARD = 0.62;
const CARVED_STEP = 0.77;

/** Cards of this size can spare room for open rows, and their faces for smaller ranks. */
const AMPLE_PX = 80;
/** The piles grow to this size under a thumb, however small the tableau's cards are. */
const THUMB_PX = 88;
/** On a phone's side the piles take the first of these heights that leaves cards big enough. */
const DROPS = [0.5, 1, 0.2];
const ENOUGH_PX = 68;
/** Blocks stay stacked unless another arrangement makes the cards this much larger. */
const WORTH_MOVING = 1.1;
/** A table lower than this is a phone on its side; one narrower is an upright phone. */
const PHONE_PX = 480;

/** @typedef {import("./boxes.js").Box} Box */

/**
 * @typedef {object} Placing
 * @property {number} card the width of a tableau card
 * @property {Box[]} slots
 * @property {import("./tray.js").Tray | undefined} piles
 * @property {Box} stage the room that the piles leave free
 */

/** `carved` if enough of a covered card shows for its carving to be whole. @typedef {Placing & {discard: Box, fineFaces: boolean, carved: boolean}} Geometry */

/** @param {RulesView} rules @param {number} card @param {number} step @param {number} [pitch] */
function tableau(rules, card, step, pitch = card > AMPLE_PX ? PITCH.open : PITCH.tight) {
  const slots = rules.slots.map(({ x, row, block }) =>
    cardBox(card * x * pitch, card * (row * step + block * (CARD_HEIGHT + BLOCK_GAP - step)), card),
  );
  const width = Math.max(...slots.map((slot) => slot.x + slot.width));
  return { slots, width, height: Math.max(...slots.map((slot) => slot.y + slot.height)) };
}

/**
 * The greatest value that fits, by bisection, or `least` if none does.
 * @param {number} least @param {number} most
 * @param {number} unit the values tried are whole units above `least`
 * @param {(value: number) => boolean} fits
 */
function greatest(least, most, unit, fits) {
  let [low, high] = [0, Math.round((most - least) / unit)];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(least + middle * unit)) low = middle;
    else high = middle - 1;
  }
  return least + low * unit;
}

/** A gap between cards is either plain to see or not there. @param {(pitch: number) => boolean} fits */
function widestPitch(fits) {
  return fits(PITCH.open) ? greatest(PITCH.open, PITCH.most, 0.01, fits) : PITCH.tight;
}

/** The widest card that fits. Ample cards must leave their rows open. @param {(card: number, step: number) => boolean} fits */
function widestCard(fits) {
  return greatest(16, 240, 1, (card) => fits(card, card > AMPLE_PX ? STEP.open : STEP.tight));
}

/**
 * The tableau above the piles, or alone.
 * @param {RulesView} rules @param {Box} room @param {boolean} toTheLeft the piles, in place of centred
 * @returns {Placing}
 */
function pilesBelow(rules, room, toTheLeft) {
  const band = (/** @type {number} */ pile) =>
    rules.wastes ? pileTray(rules, pile, "row").box.height + 0.16 * pile : 0;
  /** @type {(card: number, step: number, pile?: number, pitch?: number) => boolean} */
  const fits = (card, step, pile = card, pitch = undefined) => {
    const { width, height } = tableau(rules, card, step, pitch);
    return width <= room.width && height + band(pile) <= room.height;
  };
  const card = widestCard(fits);
  const wanted = Math.max(card, Math.min(THUMB_PX, room.height * 0.175));
  const pile = greatest(
    Math.floor(card / 2),
    wanted,
    1,
    (pile) => fits(card, STEP.tight, pile) && pileTray(rules, pile, "row").box.width <= room.width,
  );
  const step = greatest(STEP.tight, STEP.most, 0.005, (step) => fits(card, step, pile));
  const pitch = widestPitch((pitch) => fits(card, step, pile, pitch));
  const laid = tableau(rules, card, step, pitch);
  const slack = room.height - laid.height - band(pile);
  const top = room.y + slack * (rules.wastes ? 0.45 : 0.5);
  const slots = laid.slots.map((slot) => moved(slot, room.x + (room.width - laid.width) / 2, top));
  if (!rules.wastes) return { card, slots, piles: undefined, stage: room };
  const { width, height } = pileTray(rules, pile, "row").box;
  const spare = room.width - width;
  const x = room.x + (toTheLeft ? Math.min(8, spare / 2) : spare / 2);
  const y = room.y + room.height - height - slack * 0.15;
  const stage = { ...room, height: y - room.y - 4 };
  return { card, slots, piles: pileTray(rules, pile, "row", { x, y }), stage };
}

/**
 * The piles at the left of the tableau, tucked into any corner that its shape leaves.
 * @param {RulesView} rules @param {Box} room
 * @param {number} drop how far down the piles are, from 0 to 1
 * @param {boolean} centred whether the tableau keeps to the middle, even at the cost of its size
 * @returns {Placing}
 */
function pilesBeside(rules, room, drop, centred) {
  /** @type {(card: number, step: number, pitch?: number) => Placing & {fits: boolean}} */
  const place = (card, step, pitch) => {
    const laid = tableau(rules, card, step, pitch);
    const spare = room.height - pileTray(rules, card, "column").box.height;
    const piles = pileTray(rules, card, "column", { x: room.x, y: room.y + spare * drop });
    const top = room.y + (room.height - laid.height) * 0.4;
    const { y, height, width } = piles.box;
    const level = laid.slots.filter(
      (slot) => top + slot.y < y + height && top + slot.y + slot.height > y,
    );
    const gap = card * (centred ? ASIDE : ASIDE / 3);
    const least = width + gap - Math.min(laid.width, ...level.map((slot) => slot.x));
    const middle = (room.width - laid.width) / 2;
    const left = Math.max(least, middle);
    const across = centred ? least <= middle : left + laid.width <= room.width;
    const margin = width + 4;
    return {
      card,
      slots: laid.slots.map((slot) => moved(slot, room.x + left, top)),
      piles,
      stage: { ...room, x: room.x + margin, width: room.width - margin * (centred ? 2 : 1) },
      fits: across && spare >= 0 && laid.height <= room.height,
    };
  };
  const card = widestCard((card, step) => place(card, step).fits);
  const step = greatest(STEP.tight, STEP.most, 0.005, (step) => place(card, step).fits);
  const pitch = widestPitch((pitch) => place(card, step, pitch).fits);
  return place(card, step, pitch);
}

/** A small place in a free corner. On an upright phone it keeps out of the thumb's way. @param {Placing} placing @param {Box} room */
function discardPlace({ card, slots, piles }, room) {
  const { width, height } = cardBox(0, 0, Math.round(card * DISCARD));
  const inset = room.width < PHONE_PX ? 12 : 4;
  const x = room.x + room.width - width - inset;
  const bottom = Math.max(...slots.map((slot) => slot.y + slot.height));
  const [high, low, foot] = [slots[0].y, bottom - height, room.y + room.height - height - 4];
  const corners = (room.width < PHONE_PX ? [high, low] : [foot, high, low]).map((y) =>
    cardBox(x, y, width),
  );
  const taken = piles ? [...slots, piles.box] : slots;
  return corners.find((corner) => !taken.some((box) => overlap(box, corner, 8) > 0)) ?? corners[0];
}

/**
 * Lay the piles below the tableau or beside it, whichever suits the table's shape.
 * @param {RulesView} rules @param {Box} room @param {{phone: boolean, wide: boolean, leftHanded: boolean}} table
 */
function withPiles(rules, room, { phone, wide, leftHanded }) {
  const below = pilesBelow(rules, room, leftHanded || wide);
  if (!wide || !rules.wastes) return below;
  const tried = (phone ? DROPS : [1]).map((drop) => pilesBeside(rules, room, drop, !phone));
  const beside = tried.find(({ card }) => card >= ENOUGH_PX) ?? largest(tried);
  return beside.card >= 0.9 * below.card ? beside : below;
}

/** @param {Placing[]} placings */
function largest(placings) {
  return placings.toSorted((a, b) => b.card - a.card)[0];
}

/** The game as each of its arrangements draws it, the stacked one first. @param {RulesView} rules */
export function arranged(rules) {
  const others = rules.other_arrangements.map((points) =>
    points.map(([x, row, block], slot) => ({ ...rules.slots[slot], x, row, block })),
  );
  return [rules.slots, ...others].map((slots) => ({ ...rules, slots }));
}

/**
 * @param {RulesView} rules @param {number} width @param {number} height @param {boolean} leftHanded
 * @returns {Geometry}
 */
export function measure(rules, width, height, leftHanded) {
  const phone = width < PHONE_PX || (height < PHONE_PX && width < 2 * PHONE_PX);
  const [edgeX, edgeY] = phone ? [width < PHONE_PX ? 3 : 8, 8] : [20, 18];
  const room = { x: edgeX, y: edgeY, width: width - 2 * edgeX, height: height - 2 * edgeY };
  const table = { phone, wide: width > height && width >= PHONE_PX, leftHanded };
  const [stacked, ...others] = arranged(rules).map((each) => withPiles(each, room, table));
  const placing = largest([
    stacked,
    ...others.filter(({ card }) => card >= WORTH_MOVING * stacked.card),
  ]);
  const fineFaces = !phone && placing.card >= AMPLE_PX;
  const [first, second] = [...new Set(placing.slots.map((slot) => slot.y))];
  const carved = fineFaces && second - first >= placing.card * CARVED_STEP;
  return { ...placing, discard: discardPlace(placing, room), fineFaces, carved };
}

/**
 * For a late position: its few cards move to half-way down the tableau, if that place is free.
 * @param {Geometry} geometry @param {unknown[]} tableau what each slot holds, if anything
 * @returns {Geometry}
 */
export function centredOn(geometry, tableau) {
  const { slots, piles, discard } = geometry;
  const middle = (/** @type {Box[]} */ boxes) =>
    (Math.min(...boxes.map(({ y }) => y)) + Math.max(...boxes.map(({ y }) => y))) / 2;
  const held = slots.filter((_, slot) => tableau[slot]);
  const drop = held.length ? middle(slots) - middle(held) : 0;
  const isFree = (/** @type {Box} */ slot) =>
    [discard, piles?.box ?? discard].every((box) => overlap(box, moved(slot, 0, drop)) === 0);
  if (!held.every(isFree)) return geometry;
  return { ...geometry, slots: slots.map((slot) => moved(slot, 0, drop)) };
}

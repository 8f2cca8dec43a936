import assert from "node:assert/strict";
import { test } from "node:test";
import { overlap } from "../../../src/pyramid_solitaire/page/js/table/boxes.js";
import { celebration } from "../../../src/pyramid_solitaire/page/js/table/celebration.js";
import { centredOn, measure } from "../../../src/pyramid_solitaire/page/js/table/geometry.js";
import { pieceAt, spotsOf } from "../../../src/pyramid_solitaire/page/js/table/spots.js";

/** Centred rows of these lengths, in blocks. */
function slotsOf(...blocks) {
  const rows = blocks.flatMap((lengths, block) => lengths.map((length) => ({ block, length })));
  const widest = Math.max(...blocks.flat());
  return rows.flatMap(({ block, length }, row) =>
    Array.from({ length }, (_, at) => ({ x: (widest - length) / 2 + at, row, block, place: "a" })),
  );
}

const ROWS = [1, 2, 3, 4, 5, 6, 7];
const CLASSIC = {
  slots: slotsOf(ROWS),
  other_arrangements: [],
  draw: 1,
  wastes: 1,
  open_stock: false,
};
const SHAPES = {
  classic: CLASSIC,
  "six rows": { ...CLASSIC, slots: slotsOf(ROWS.slice(0, 6)) },
  "a triangle": { ...CLASSIC, slots: slotsOf(ROWS.toReversed()) },
  "a triangle with three wastes": { slots: slotsOf(ROWS.toReversed()), draw: 3, wastes: 3 },
  "an open stock": { ...CLASSIC, open_stock: true },
  "a fan of three": { ...CLASSIC, draw: 3 },
  "a fan and an open stock": { ...CLASSIC, draw: 3, open_stock: true },
  "three wastes": { ...CLASSIC, draw: 3, wastes: 3 },
  "three wastes and an open stock": { ...CLASSIC, draw: 3, wastes: 3, open_stock: true },
  "no stock": { slots: slotsOf(ROWS, [8, 8, 8]), draw: 0, wastes: 0 },
};

/** What the frame leaves for the table, from a small phone to a large monitor. */
const [SMALL_PHONE, PHONE, PHONE_ON_ITS_SIDE, TABLET, LAPTOP, MONITOR] = [
  [360, 458],
  [390, 662],
  [692, 390],
  [768, 866],
  [1280, 694],
  [1920, 974],
];
const TABLES = [SMALL_PHONE, PHONE, PHONE_ON_ITS_SIDE, TABLET, LAPTOP, MONITOR];

const right = (box) => box.x + box.width;
const bottom = (box) => box.y + box.height;
const middle = (box) => box.x + box.width / 2;

function around(boxes) {
  const [x, y] = ["x", "y"].map((side) => Math.min(...boxes.map((box) => box[side])));
  const [far, low] = [right, bottom].map((side) => Math.max(...boxes.map(side)));
  return { x, y, width: far - x, height: low - y };
}

for (const [name, shape] of Object.entries(SHAPES)) {
  const rules = { other_arrangements: [], ...shape };
  for (const [width, height] of TABLES) {
    test(`${name} fits and fills a table of ${width} by ${height}, for either hand`, () => {
      for (const leftHanded of [false, true]) {
        const { card, slots, piles, discard } = measure(rules, width, height, leftHanded);
        const beside = piles ? [piles.box, discard] : [discard];
        const used = around([...slots, ...beside]);
        assert.ok(used.x >= 0 && used.y >= 0 && right(used) <= width && bottom(used) <= height);
        assert.ok(Math.max(used.width / width, used.height / height) > 0.9, "room is wasted");
        assert.ok(Math.min(card, piles?.draw.width ?? card) >= 44, "too small for a finger");
        for (const box of beside) assert.ok(slots.every((slot) => overlap(box, slot) === 0));
        assert.equal(piles ? overlap(piles.box, discard) : 0, 0);
      }
    });
  }
}

test("an upright phone has large piles under either thumb", () => {
  const { piles } = measure(CLASSIC, ...PHONE, false);
  assert.ok(piles.stock.width >= 72 && piles.stock.y > 0.7 * PHONE[1]);
  assert.ok(Math.abs(middle(piles.box) - PHONE[0] / 2) < 1);
  assert.ok(right(measure(CLASSIC, ...PHONE, true).piles.stock) < PHONE[0] / 3);
});

test("a phone on its side tucks the piles beside large cards", () => {
  const { card, slots, piles } = measure(CLASSIC, ...PHONE_ON_ITS_SIDE, false);
  assert.ok(card >= 68);
  assert.ok(right(piles.box) < middle(around(slots)));
});

test("a large screen centres open rows, with the piles low at the left", () => {
  for (const [width, height] of [LAPTOP, MONITOR]) {
    const { card, slots, piles, discard } = measure(CLASSIC, width, height, false);
    const [apex, beneath] = slots;
    assert.ok(Math.abs(middle(apex) - width / 2) < 1);
    assert.ok(beneath.y - apex.y > 0.55 * apex.height);
    assert.ok(around(slots).x - right(piles.wastes[0]) > 0.55 * card);
    assert.ok(piles.stock.x < 50 && bottom(piles.stock) > 0.85 * height);
    assert.ok(discard.width < 0.7 * card);
  }
});

test("a late position lies half-way down the tableau, clear of the piles", () => {
  for (const shape of Object.values(SHAPES)) {
    for (const table of TABLES) {
      const whole = measure({ other_arrangements: [], ...shape }, ...table, false);
      const top = shape.slots.map(({ row }) => row < 3);
      const held = centredOn(whole, top).slots.filter((_, slot) => top[slot]);
      const [few, all] = [around(held), around(whole.slots)];
      const isHalfWay = Math.abs(few.y - all.y - (bottom(all) - bottom(few))) < 1;
      assert.ok(isHalfWay || shape !== CLASSIC);
      assert.ok(held.every((slot) => !whole.piles || overlap(slot, whole.piles.box) === 0));
    }
  }
});

test("a point belongs to the topmost card there, to the stock, or to nothing", () => {
  const geometry = measure(CLASSIC, ...LAPTOP, false);
  const tableau = ["Ac", "2c", "3c"].map((card) => ({ card, covered_by: [] }));
  const board = { tableau, wastes: [["4c", "5c"]], discard: ["Kc"], available: [], playable: [] };
  const layout = { geometry, spots: spotsOf(CLASSIC, board, geometry) };
  const at = ({ x, y }, across = 5) => pieceAt(layout, { x: x + across, y: y + 5 });
  const { slots, piles, discard, card } = geometry;
  assert.equal(at(slots[0]), "Ac");
  assert.equal(at(slots[1], card - 5), "2c");
  assert.equal(at(piles.wastes[0]), "5c");
  assert.equal(at(piles.stock), "stock");
  assert.equal(at(discard), undefined);
});

test("the celebration varies, and every figure fits at any angle", () => {
  const stage = { x: 0, y: 0, width: 350, height: 260 };
  const figures = (count) => [..."abcdefgh"].map((id) => celebration(id, count, stage, 60).cards);
  assert.equal(new Set(figures(52).map((cards) => JSON.stringify(cards))).size, 4);
  for (const card of [...figures(21), ...figures(52)].flat()) {
    const reach = Math.hypot(card.width, card.height) / 2 - 0.01;
    const [x, y] = [middle(card), card.y + card.height / 2];
    assert.ok(reach <= x && x <= stage.width - reach && reach <= y && y <= stage.height - reach);
  }
});

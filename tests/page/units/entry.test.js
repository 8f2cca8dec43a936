// Enter a deal: what keys and tools do to the sheet and the cursor.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cardEditor } from "../../../src/pyramid_solitaire/page/js/screens/entry/editor.js";
import { History } from "../../../src/pyramid_solitaire/page/js/screens/entry/history.js";
import { asFreshDeal } from "../../../src/pyramid_solitaire/page/js/screens/entry/sheet.js";
import { fewCards, typist } from "../../../src/pyramid_solitaire/page/js/screens/entry/typing.js";

const GAME = { wastes: 1, slots: [0, 1, 1, 2, 2, 2].map((row) => ({ row, place: "" })) };

function entry(typed = "") {
  const history = new History();
  const editor = cardEditor(history, () => GAME, {
    moved() {},
    beyond: (at, way) => at + 2 * way,
    isNeeded: (cell) => !(cell.text || cell.spare),
  });
  const { press } = typist(editor.keys);
  const type = (keys) => [...keys].forEach(press);
  const cards = (list = 0) => history.sheet.lists[list].map((card) => card || "?").join(" ");
  type(typed);
  return { ...editor, ...editor.keys.tools, history, type, cards };
}

for (const [typed, cards] of [
  ["3d 8S 4s", "3d 8s 4s"],
  ["11 12 13 10 1 2 a2", "J Q K T A 2 A 2"],
  ["10h0t1c", "Th T T Ac"],
  ["d5 h, x6", "5 6"],
]) {
  test(`typing "${typed}"`, () => assert.equal(entry(typed).cards(), cards));
}

test("one Undo takes back a card with its suit", () => {
  const { undo, type, cards } = entry("Q 10h");
  undo();
  type("5");
  assert.equal(cards(), "Q 5");
});

test("undoing Clear puts the cursor back, and redoing it goes to the first card", () => {
  const { clear, undo, redo, cursor, cards } = entry("Q 5 K");
  clear();
  undo();
  assert.deepEqual([cards(), cursor()], ["Q 5 K", 3]);
  redo();
  assert.deepEqual([cards(), cursor()], ["", 0]);
});

test("Insert makes room, and Delete closes it", () => {
  const { moveTo, type, cards, keys } = entry("Q 5 K");
  moveTo(1);
  type("+7");
  assert.equal(cards(), "Q 7 5 K");
  keys.move("up");
  keys.tools.delete();
  assert.equal(cards(), "7 5 K");
});

test("Erase takes the card at the cursor, or else the one before", () => {
  const { erase, moveTo, cards } = entry("Q 5 K");
  erase();
  moveTo(0);
  erase();
  assert.equal(cards(), "? 5 ?");
});

test("a card too many replaces nothing", () => {
  assert.equal(entry(`${"2".repeat(52)}K`).cards(), Array(52).fill("2").join(" "));
});

test("a gone card begins mid-play, where piles grow, and a fresh deal takes them back", () => {
  const { history, moveTo, type, cards } = entry("K58---24");
  moveTo(9);
  type("J");
  assert.deepEqual([cards(), cards(1), history.sheet.pass], ["K 5 8 -- -- -- 2 4", "J", 1]);
  assert.deepEqual(asFreshDeal(history.sheet, GAME).lists, [[..."K58", "", "", "", ..."J24"]]);
});

test("a few pasted cards go in at the cursor, as one change", () => {
  const { keys, undo, cards } = entry("Q");
  keys.put(...fewCards(" 10♦, as 5\n", 7));
  assert.equal(cards(), "Q Td As 5");
  undo();
  assert.equal(cards(), "Q");
});

test("anything else that is pasted is left to the reader", () => {
  for (const text of ["", "hello", "9c\n6d", "6d --", "2 3 4 5 6 7 8 9"]) {
    assert.deepEqual(fewCards(text, 7), []);
  }
});

// The entered cards, laid out as the game's tableau with its piles below.

import { button, fill, h, set } from "../../base/dom.js";
import { tr } from "../../base/language.js";
import { printed, spoken } from "../../base/words.js";
import { GONE, isCard, UNSEEN } from "./sheet.js";

/** @typedef {import("./sheet.js").Area} Area */
/** @typedef {import("./sheet.js").Cell} Cell */

/** A class for a card that needs attention, and why. @typedef {{style: string, words: string}} Mark */

/** For a place without a card's face: its class, its name, and what it shows. @type {Record<string, string[]>} */
const FACELESS = {
  "": ["blank", tr("empty"), ""],
  [GONE]: ["gone", tr("gone"), ""],
  [UNSEEN]: ["hidden-card", tr("not seen"), "?"],
};
const SPARE = ["spare", tr("add a card"), "+"];

/** @param {HTMLElement} slot @param {{text: string, place: string, spare?: boolean}} cell @param {Mark | false} [mark] */
export function drawSlot(slot, { text, place, spare }, mark) {
  const face = isCard(text) ? ["filled", spoken(text), printed(text)] : ["filled", text, text];
  const [kind, said, shown] = spare ? SPARE : Object.hasOwn(FACELESS, text) ? FACELESS[text] : face;
  const { style = "", words = "" } = mark || {};
  slot.firstElementChild?.replaceChildren(shown);
  set(slot, {
    class: `slot ${kind} ${style}`,
    "data-suit": isCard(text) && text[1],
    title: words || undefined,
    "aria-label": [place, said, words].filter(Boolean).join(", "),
  });
}

/** @param {(cursor: number) => void} choose given the index of a cell among all of them */
export function cardLayout(choose) {
  const element = h("div", { class: "slots", role: "group", "aria-label": tr("The cards") });
  /** Each is kept from one drawing to the next. @type {HTMLElement[]} */
  const slots = [];
  let shape = "";

  /** @param {Area[]} areas */
  function arrange(areas) {
    let count = 0;
    function nextSlot() {
      const index = count++;
      slots[index] ??= button(h("span"), () => choose(index));
      return slots[index];
    }
    const parts = areas.flatMap(({ title, rows }) => [
      title && h("p", { class: "quiet" }, title),
      ...rows.map((row) => h("div", { class: title ? "pile" : "tier" }, ...row.map(nextSlot))),
    ]);
    fill(element, ...parts);
    slots.length = count;
  }

  /** @param {Area[]} areas @param {number} cursor @param {(cell: Cell) => Mark | undefined} markAt */
  function draw(areas, cursor, markAt) {
    const hadFocus = element.contains(document.activeElement);
    const next = areas.map(({ title, rows }) => [title, rows.map((row) => row.length)]).join();
    if (next !== shape) arrange(areas);
    shape = next;
    const stop = Math.min(cursor, slots.length - 1);
    for (const [index, cell] of areas.flatMap(({ rows }) => rows.flat()).entries()) {
      drawSlot(slots[index], cell, markAt(cell));
      const isCurrent = index === cursor;
      set(slots[index], { "aria-current": isCurrent && "true", tabindex: index === stop ? 0 : -1 });
    }
    if (hadFocus) slots[stop].focus({ preventScroll: true });
  }

  /** The cell that is nearest above or below one. @param {number} cursor @param {1 | -1} way */
  function beyond(cursor, way) {
    const boxes = slots.map((slot) => slot.getBoundingClientRect());
    const { x, y } = boxes[cursor];
    const costs = boxes.map((box) =>
      (box.y - y) * way > 1 ? 100 * Math.abs(box.y - y) + Math.abs(box.x - x) : Infinity,
    );
    const least = Math.min(...costs);
    return least === Infinity ? cursor : costs.indexOf(least);
  }

  /** @param {number} cursor */
  function reveal(cursor) {
    slots[cursor]?.scrollIntoView({ block: "nearest" });
  }

  function focus() {
    slots.find((slot) => slot.tabIndex === 0)?.focus({ preventScroll: true });
  }

  return { element, draw, beyond, reveal, focus };
}

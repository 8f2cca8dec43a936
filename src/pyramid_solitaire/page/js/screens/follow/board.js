// The followed game as it stands, small enough to share a phone with the keys.

import { button, fill, h, set } from "../../base/dom.js";
import { icon } from "../../base/icons.js";
import { tr, trn } from "../../base/language.js";
import { drawSlot } from "../entry/layout.js";
import { GONE, tiersOf } from "../entry/sheet.js";
import { turnOf } from "./moves.js";

/** @typedef {{current: string | undefined, advised: string[]}} Marks */

const ADVISED = { style: "advised", words: tr("advised") };

/** @param {(spot: Spot) => void} choose @param {() => void} turn */
export function followedBoard(choose, turn) {
  const element = h("div", { class: "slots board", role: "group", "aria-label": tr("The game") });
  /** Each is kept from one drawing to the next, and so is the focus. @type {Map<string, HTMLElement>} */
  const slots = new Map();
  const stock = button([], turn, { class: "follow-stock" });

  /** @param {Spot | null | undefined} spot @param {Marks} marks */
  function card(spot, { current, advised }) {
    if (!spot) {
      const gap = h("span", { class: "slot", "aria-hidden": "true" }, h("span"));
      drawSlot(gap, { text: GONE, place: "" });
      return gap;
    }
    const slot = slots.get(spot.cell) ?? button(h("span"), () => choose(spot));
    slots.set(spot.cell, slot);
    drawSlot(slot, { text: spot.face, place: spot.place }, advised.includes(spot.cell) && ADVISED);
    set(slot, { "aria-current": spot.cell === current && "true" });
    return slot;
  }

  /** @param {FollowedTable} table @param {RulesView} game @param {Marks} marks */
  function piles(table, game, marks) {
    const move = turnOf(table);
    const count = table.stock.length;
    fill(stock, move === "recycle" ? icon("recycle") : String(count));
    const labels = {
      draw: trn("Draw: the stock has {count} card", "Draw: the stock has {count} cards", count),
      recycle: tr("Recycle the waste"),
    };
    set(stock, {
      "aria-label": move ? labels[move] : tr("The stock is spent"),
      "aria-disabled": String(!move),
      class: `follow-stock${marks.advised[0] === move && move ? " advised" : ""}`,
    });
    const fanned = game.wastes > 1 ? 1 : game.draw;
    const wastes = table.wastes.flatMap((pile) => (pile.length ? pile.slice(-fanned) : [null]));
    const { pass_number: pass } = table;
    return h(
      "div",
      { class: "piles" },
      stock,
      game.open_stock && card(table.stock[0], marks),
      h("span", { class: "quiet" }, tr("Waste")),
      ...wastes.map((spot) => card(spot, marks)),
      h(
        "span",
        { class: "quiet" },
        game.passes
          ? tr("Pass {pass} of {passes}", { pass, passes: game.passes })
          : tr("Pass {pass}", { pass }),
      ),
    );
  }

  /** @param {FollowedTable} table @param {RulesView} game @param {Marks} marks */
  function draw(table, game, marks) {
    const focused = document.activeElement;
    const tiers = tiersOf(game, (index) => table.tableau[index]).filter((row) => row.some(Boolean));
    fill(
      element,
      ...tiers.map((row) => h("div", { class: "tier" }, ...row.map((spot) => card(spot, marks)))),
      game.wastes > 0 && piles(table, game, marks),
    );
    if (focused instanceof HTMLElement && element.contains(focused)) focused.focus();
  }

  return { element, draw, forget: () => slots.clear() };
}

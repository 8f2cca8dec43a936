// What lies under the cards: the tray, the places of the piles, their counts, and the stock's button.

import { byId, fill, h, set } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { tr, trc, trn } from "../base/language.js";
import { centreOf } from "./boxes.js";

/** @typedef {import("./boxes.js").Box} Box */

/** A narrower pile has room under it for its count alone. */
const LABELLED_PX = 48;

export const stockButton = h("button", { type: "button", class: "stock" });

const places = h("div", { "aria-hidden": "true" });
const emblem = h("div", { class: "triumph", hidden: true });
export const piles = h("div", {}, emblem, places, stockButton);

/** @param {HTMLElement} element @param {Box} box */
export function put(element, { x, y, width, height }) {
  for (const [side, length] of Object.entries({ left: x, top: y, width, height })) {
    element.style.setProperty(side, `${Math.round(length)}px`);
  }
  return element;
}

/** @param {Box} pile @param {number} height @param {string} name @param {number} cards */
function label(pile, height, name, cards) {
  const count = h("div", { class: "count" }, h("span", {}, name), " ", h("b", {}, String(cards)));
  return put(count, { ...pile, y: pile.y + pile.height, height });
}

/** @param {RulesView} rules @param {Board} board */
function stockName(rules, board) {
  const { stock, pass: number } = board;
  const pass = rules.passes
    ? tr("pass {number} of {passes}", { number, passes: rules.passes })
    : tr("pass {number}", { number });
  if (board.turn === "draw") {
    return `${trn("Draw from the stock, {count} card", "Draw from the stock, {count} cards", stock)}, ${pass}`;
  }
  if (board.turn === "recycle") return `${tr("Recycle the waste, the stock is empty")}, ${pass}`;
  if (!stock) return tr("The stock is spent");
  return trn("The stock, {count} card", "The stock, {count} cards", stock);
}

/** @param {RulesView} rules @param {Board} board @param {import("./tray.js").Tray} tray */
function drawStockButton(rules, board, tray) {
  const turn = board.turn ?? (board.stock ? "closed" : "spent");
  put(stockButton, tray.draw);
  stockButton.classList.toggle("apart", rules.open_stock);
  stockButton.classList.toggle("across", tray.draw.width > tray.draw.height);
  set(stockButton, { "aria-label": stockName(rules, board), "data-stock": turn });
  // Translators: this and the next two are written on the stock, which has room for 8 letters.
  if (turn === "spent") fill(stockButton, icon("close"), tr("Spent"));
  else if (turn === "recycle") fill(stockButton, icon("recycle"), trc("verb", "Recycle"));
  else fill(stockButton, rules.open_stock && icon("draw"), rules.open_stock && trc("verb", "Draw"));
}

/** @param {RulesView} rules @param {Board} board @param {import("./geometry.js").Geometry} geometry */
export function drawPiles(rules, board, { piles: tray, discard }) {
  const removed = h("span", {}, icon("tick"), String(board.discard.length));
  fill(places, put(h("div", { class: "discard" }, board.discard.length > 0 && removed), discard));
  stockButton.hidden = !tray;
  if (!tray) return;
  const faceDown = board.stock - Number(Boolean(board.stock_top));
  const depth = faceDown > 8 ? "deep" : faceDown > 0 ? "full" : "";
  places.classList.toggle("narrow", tray.stock.width < LABELLED_PX);
  piles.style.setProperty("--pile", `${tray.stock.width}px`);
  places.append(
    put(h("div", { class: "tray" }), tray.box),
    put(h("div", { class: `place ${depth}` }), tray.stock),
    label(tray.stock, tray.label, tr("Stock"), board.stock),
    ...tray.wastes.flatMap((box, pile) => [
      put(h("div", { class: "place" }), box),
      label(
        { ...box, width: box.width + tray.fan * (rules.draw - 1) },
        tray.label,
        tr("Waste"),
        board.wastes[pile].length,
      ),
    ]),
  );
  drawStockButton(rules, board, tray);
}

/** @param {Box | undefined} box in the middle of a win's figure */
export function drawEmblem(box) {
  emblem.hidden = !box;
  if (!box) return;
  put(emblem, box);
  // On a wide screen the win's panel takes the emblem's place.
  const below = centreOf(box).y - byId("table").clientHeight / 2;
  byId("app").style.setProperty("--emblem-offset", `${Math.round(below)}px`);
}

// A row of small cards, such as the stock in its order. It keeps to one line, however many there are.

import { asKnown } from "../app/playback.js";
import { h } from "../base/dom.js";
import { tr } from "../base/language.js";
import { printed, spoken } from "../base/words.js";
import { markOf } from "./marks.js";
import { UNSEEN } from "./spots.js";

/** @param {string} card */
function smallCard(card) {
  if (card === UNSEEN) return h("li", { class: "back", "aria-label": tr("Not seen") });
  const known = asKnown(card);
  const rank = printed(known[0]);
  return h(
    "li",
    {
      class: `suit-${known[1] ?? "s"}`,
      "aria-label": spoken(known),
      "data-small": card,
      "data-mark": markOf(card),
    },
    h("b", { "aria-hidden": "true" }, rank),
    h("span", { "aria-hidden": "true" }, printed(known).slice(rank.length)),
  );
}

/**
 * Its cards take the same marks as those on the table.
 * @param {string[]} cards from left to right @param {string} label for a screen reader
 */
export function cardStrip(cards, label) {
  const strip = h("ol", { class: "strip", "aria-label": label }, ...cards.map(smallCard));
  strip.style.setProperty("--cards", String(cards.length));
  return strip;
}

/** The stock from its next card, then the waste up to its top: the order in which they come. @param {Board} board */
export function stockAndWaste({ stock_order, wastes }) {
  const piles = [
    cardStrip(stock_order, tr("Stock, from the next card")),
    ...wastes.map((pile) => cardStrip(pile, tr("Waste, from the bottom"))),
  ];
  const names = [tr("Stock"), tr("Waste")].map((name) =>
    h("span", { "aria-hidden": "true" }, name),
  );
  return h("div", { class: "order" }, names[0], h("div", {}, ...piles), names[1]);
}

// Seen cards: where the four of each rank are, beside those that they pair with.

import { state } from "../app/store.js";
import { fill, h } from "../base/dom.js";
import { printed, spoken } from "../base/words.js";
import { openDialog, whileOpen } from "./widgets/dialog.js";

/** @typedef {Exclude<keyof RankCount, "rank">} Place */

/** The places that this game has, by name. @param {RulesView} rules */
function placesOf({ noun, wastes }) {
  const piles = wastes ? { waste: "waste", stock: "stock" } : {};
  const places = { tableau: noun, ...piles, gone: "gone" };
  return /** @type {[Place, string][]} */ (Object.entries(places));
}

/** @param {Place} place */
function pip(place) {
  return h("span", { class: "pip", "data-place": place });
}

/** @param {RankCount} count @param {[Place, string][]} places */
function rankTally(count, places) {
  const held = places.filter(([place]) => count[place]);
  const told = held.map(
    ([place, name]) => `${count[place]} ${place === "gone" ? name : `in the ${name}`}`,
  );
  return h(
    "div",
    { role: "img", "aria-label": `${spoken(count.rank)}: ${told.join(", ")}` },
    h("strong", {}, printed(count.rank)),
    ...held.flatMap(([place]) => Array.from({ length: count[place] }, () => pip(place))),
  );
}

export function openTracker() {
  const ranks = h("div", { class: "tracker" });
  const legend = h("ul", { class: "legend", "aria-hidden": "true" });

  function draw() {
    const { rules, tracker } = state.view;
    const places = placesOf(rules);
    const rows = rules.help.pairs.map((pair) => {
      const counts = tracker.filter(({ rank }) => pair.includes(rank));
      return h("div", {}, ...counts.map((count) => rankTally(count, places)));
    });
    fill(ranks, ...rows);
    fill(legend, ...places.map(([place, name]) => h("li", {}, pip(place), name)));
  }

  draw();
  const dialog = openDialog("Seen cards", [ranks, legend], { size: "small", style: "seen" });
  whileOpen(dialog, ["view"], ({ view }) => view.revision !== state.view.revision && draw());
}

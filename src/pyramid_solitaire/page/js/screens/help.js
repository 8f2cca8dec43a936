// How to play. The app words the rules in force; this lays them out, with the keys.

import { COMMANDS } from "../app/commands.js";
import { state } from "../app/store.js";
import { h } from "../base/dom.js";
import { printed } from "../base/words.js";
import { face } from "../table/art.js";
import { openDialog } from "./widgets/dialog.js";

const TIPS = [
  "Use Undo to compare two ways of playing. It is unlimited.",
  "Some deals cannot be won. Those marked Winnable or Daily can.",
  "Hint uses only the cards that you have seen, so it promises no win. Peek looks at everything.",
];

/** @param {string} title @param {Node[]} content */
function section(title, ...content) {
  return h("section", { class: "stack tight" }, h("h3", {}, title), ...content);
}

/** @param {string[]} points */
function list(points) {
  return h("ul", {}, ...points.map((point) => h("li", {}, point)));
}

/** @param {string} ranks that leave together */
function removal(ranks) {
  const label = ranks.length > 1 ? [...ranks].map(printed).join(" + ") : `${ranks} alone`;
  const faces = [...ranks].map((rank, index) => face(rank + "sh"[index]));
  return h("span", { role: "img", "aria-label": label }, ...faces);
}

function keys() {
  const rows = [
    ["← →", "Move among the playable cards and the stock"],
    ["↑ ↓", "Move between rows, covered cards too"],
    ["Enter Space", "Select"],
    ["A 2…9 0 J Q K", "Select a card of that rank; again for the next one"],
    ["Esc", "Put the selected card back"],
    ["D", "Draw or recycle"],
    ["L", "Have a screen reader list the available cards"],
    ...Object.values(COMMANDS).flatMap(({ key, label }) =>
      key ? [[key.toUpperCase(), label]] : [],
    ),
  ];
  const entries = rows.map(([names, does]) => {
    const caps = names.split(" ").map((name) => h("kbd", {}, name));
    return h("div", {}, h("dt", {}, ...caps), h("dd", {}, does));
  });
  return h("details", {}, h("summary", {}, "Keyboard"), h("dl", { class: "keys" }, ...entries));
}

export function openHelp() {
  const { title, help } = state.view.rules;
  const pairs = h("div", { class: "pairs" }, ...help.pairs.map(removal));
  const rules = [
    section(title, list(help.rules)),
    section("The pairs", pairs, h("p", {}, help.values)),
    h("p", { class: "quiet" }, "Pyramid is also called Solitaire 13."),
  ];
  const advice = [
    section("Scoring", list(help.scoring)),
    section("Strategy", list([...help.strategy, ...TIPS])),
    keys(),
  ];
  const columns = [rules, advice].map((column) => h("div", { class: "stack" }, ...column));
  openDialog("How to play", columns, { size: "wide", style: "columns growing" });
}

// How to play. The app words the rules in force; this lays them out, with the keys.

import { COMMANDS } from "../app/commands.js";
import { state } from "../app/store.js";
import { h } from "../base/dom.js";
import { tr, trc } from "../base/language.js";
import { keyName, printed, RANKS } from "../base/words.js";
import { face } from "../table/art.js";
import { lessonList } from "./puzzles/lessons.js";
import { openDialog } from "./widgets/dialog.js";

const TIPS = [
  tr("Use Undo to compare two ways of playing. It is unlimited."),
  tr("Some deals cannot be won. Those marked Winnable or Daily can."),
  tr(
    "Hint uses only the cards that you have seen, so it promises no win. Peek looks at everything.",
  ),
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
  const label =
    ranks.length > 1
      ? [...ranks].map(printed).join(" + ")
      : tr("{rank} alone", { rank: printed(ranks) });
  const faces = [...ranks].map((rank, index) => face(rank + "sh"[index]));
  return h("span", { role: "img", "aria-label": label }, ...faces);
}

function keys() {
  const rows = [
    ["← →", tr("Move among the playable cards and the stock")],
    ["↑ ↓", tr("Move between rows, covered cards too")],
    [`${trc("key", "Enter")} ${trc("key", "Space")}`, tr("Select")],
    [
      `${printed("A")} 2…9 0 ${[...RANKS.slice(-3)].map(printed).join(" ")}`,
      tr("Select a card of that rank; again for the next one"),
    ],
    [trc("key", "Esc"), tr("Put the selected card back")],
    [keyName("d"), tr("Draw or recycle")],
    ["L", tr("Have a screen reader list the available cards")],
    ...Object.values(COMMANDS).flatMap(({ key, label }) => (key ? [[keyName(key), label]] : [])),
  ];
  const entries = rows.map(([names, does]) => {
    const caps = names.split(" ").map((name) => h("kbd", {}, name));
    return h("div", {}, h("dt", {}, ...caps), h("dd", {}, does));
  });
  return h("details", {}, h("summary", {}, tr("Keyboard")), h("dl", { class: "keys" }, ...entries));
}

export function openHelp() {
  const { title, help } = state.view.rules;
  const pairs = h("div", { class: "pairs" }, ...help.pairs.map(removal));
  const rules = [
    section(title, list(help.rules)),
    section(tr("The pairs"), pairs, h("p", {}, help.values)),
    section(tr("Scoring"), list(help.scoring)),
    h("p", { class: "quiet" }, tr("Pyramid is also called Solitaire 13.")),
  ];
  const advice = [
    section(tr("Never strand a card"), ...lessonList()),
    section(tr("Strategy"), list([...help.strategy, ...TIPS])),
    keys(),
  ];
  const columns = [rules, advice].map((column) => h("div", { class: "stack" }, ...column));
  openDialog(tr("How to play"), columns, { size: "wide", style: "columns growing" });
}

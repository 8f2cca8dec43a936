// The help that looks at the cards not yet seen.

import { showVerdict, watchSolution } from "../app/advice.js";
import { state } from "../app/store.js";
import { button, h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { tr } from "../base/language.js";
import { openDialog } from "./widgets/dialog.js";

/** @type {[import("../base/icons.js").IconName, string, string, () => unknown][]} */
const OPTIONS = [
  [
    "help",
    tr("Can I still win?"),
    tr("Then offers a winning move, or a way back to one."),
    showVerdict,
  ],
  [
    "play",
    tr("Watch the solution"),
    tr("Or, if there is none, see where it was lost."),
    watchSolution,
  ],
];

/** @param {View} view */
function warning({ peek_marks, assisted }) {
  if (peek_marks) return tr("Peeking marks this game assisted, so that it sets no record.");
  return assisted
    ? tr("This game is already marked assisted.")
    : tr("Peeking looks at every card.");
}

export function openPeek() {
  const options = OPTIONS.map(([picture, label, note, action]) => {
    const words = h("span", {}, h("strong", {}, label), " ", h("span", { class: "quiet" }, note));
    return button([icon(picture), words], () => {
      dialog.close();
      action();
    });
  });
  const body = [
    h("div", { class: "options" }, ...options),
    h("p", { class: "quiet" }, warning(state.view)),
  ];
  const dialog = openDialog(tr("Peek"), body, { size: "small" });
}

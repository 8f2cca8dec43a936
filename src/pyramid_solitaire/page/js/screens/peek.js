// The help that looks at the stock.

import { reviewGame, rewind, showVerdict, showWinningMove, watchSolution } from "../app/advice.js";
import { state } from "../app/store.js";
import { button, h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { settingsForm } from "./settings.js";
import { openDialog } from "./widgets/dialog.js";

/** @type {[import("../base/icons.js").IconName, string, () => unknown][]} */
const OPTIONS = [
  ["help", "Can I still win?", showVerdict],
  ["hint", "Show a winning move", showWinningMove],
  ["undo", "Back to the last winnable position", rewind],
  ["play", "Watch the solution", watchSolution],
  ["review", "Review the game so far", () => reviewGame(state.view.id)],
];

/** @param {View} view */
function warning({ peek_marks, assisted }) {
  if (peek_marks) return " Using one marks this game assisted, so that it sets no record.";
  return assisted ? " This game is already marked assisted." : "";
}

export function openPeek() {
  const form = settingsForm();
  const options = OPTIONS.map(([picture, label, action]) =>
    button([icon(picture), label], () => {
      dialog.close();
      action();
    }),
  );
  const body = [
    h("p", { class: "quiet" }, `These look at the stock.${warning(state.view)}`),
    h("div", { class: "options" }, ...options),
    form.toggle("indicator"),
  ];
  const dialog = openDialog("Peeking help", body, {
    size: "small",
    style: "peek",
    foot: [form.trouble],
  });
  form.followIn(dialog);
}

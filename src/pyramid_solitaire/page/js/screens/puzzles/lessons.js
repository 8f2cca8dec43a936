// In How to play: each pattern, with a position to try it in.

import { call } from "../../app/api.js";
import { button, fill, h } from "../../base/dom.js";
import { icon } from "../../base/icons.js";
import { tr, trc } from "../../base/language.js";
import { starter } from "../widgets/starter.js";
import { openPuzzle } from "./puzzles.js";

export function lessonList() {
  const { element: reports, start, trouble } = starter();
  const list = h("ul", { class: "rows lessons" });

  /** @param {LessonLabel} lesson */
  function row({ pattern, title, idea, solved }) {
    const words = h("span", {}, h("strong", {}, title), h("span", { class: "quiet" }, idea));
    const tick = h(
      "span",
      { class: "good", role: "img", "aria-label": tr("Solved") },
      icon("tick"),
    );
    const open = () =>
      start(tr("Setting a puzzle…"), (signal) => openPuzzle({ lesson: pattern }, "help", signal));
    const verb = solved ? tick : h("span", { class: "verb" }, trc("verb", "Try"));
    return h("li", {}, button([words, verb], open, { class: "item" }));
  }

  trouble.attempt(async () => {
    const { lessons } = await call("lessons", undefined, { quiet: true });
    fill(list, ...lessons.map(row));
  });
  return [reports, list];
}

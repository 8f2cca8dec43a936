// A whole line as one list, with steps to tick off.

import { fill, h, set } from "../../base/dom.js";
import { tr } from "../../base/language.js";

/** @param {Advice} advice */
export function asText({ summary, steps }) {
  const lines = steps.map(({ text, where }, at) => `${at + 1}. ${text}${where && ` – ${where}`}`);
  return [summary, ...lines].join("\n");
}

/** @param {(done: number) => void} goTo told how many steps are done after a tick */
export function stepList(goTo) {
  const element = h("ol", { class: "steps", "aria-label": tr("The steps") });
  /** @type {AdvisedStep[] | undefined} */
  let listed;
  let ticked = -1;

  /** @param {AdvisedStep} step @param {number} at */
  function item({ text, where }, at) {
    const box = h("input", { type: "checkbox" });
    box.addEventListener("change", () => goTo(at + Number(box.checked)));
    const words = h("span", {}, text, where && " ", where && h("small", {}, where));
    return h("li", {}, h("label", {}, box, words));
  }

  /** @param {AdvisedStep[]} steps @param {number} done */
  function draw(steps, done) {
    const hasMoved = steps !== listed || done !== ticked;
    if (steps !== listed) fill(element, ...steps.map(item));
    [listed, ticked] = [steps, done];
    element.hidden = !steps.length;
    for (const [at, box] of element.querySelectorAll("input").entries()) {
      box.checked = at < done;
      set(element.children[at], { "aria-current": at === done && "step" });
    }
    if (hasMoved) element.children[done]?.scrollIntoView({ block: "nearest" });
  }

  return { element, draw };
}

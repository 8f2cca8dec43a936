// The pause: the clock stops, and the cards turn their backs.

import { state, subscribe, update } from "../app/store.js";
import { button, byId } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { tr } from "../base/language.js";

export function mountPause() {
  const panel = byId("pause");
  const resume = button([icon("play"), tr("Resume")], () => update({ paused: false }), {
    class: "primary",
  });
  panel.firstElementChild?.append(resume);
  function draw() {
    panel.hidden = !state.paused;
    if (state.paused) resume.focus();
  }
  subscribe(["paused"], draw);
  draw();
}

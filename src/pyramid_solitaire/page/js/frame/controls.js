// The row of buttons beside the table.

import { commandTile } from "../app/commands.js";
import { state, subscribe } from "../app/store.js";
import { byId, fill } from "../base/dom.js";
import { outcome } from "./outcome.js";

/** Each control, and whether it applies. @type {[import("../app/commands.js").Command, (view: View) => boolean][]} */
const CONTROLS = [
  ["undo", (view) => view.can_undo],
  ["redo", (view) => view.can_redo],
  ["hint", (view) => !outcome(view)],
  ["peek", (view) => [undefined, "stuck"].includes(outcome(view)?.kind)],
  ["seen", (view) => view.rules.wastes > 0],
  ["restart", (view) => view.can_restart],
  ["deal", () => true],
  ["menu", () => true],
];

export function mountControls() {
  const buttons = CONTROLS.map(([name]) => commandTile(name, undefined, "plain"));
  function draw() {
    for (const [index, [, applies]] of CONTROLS.entries()) {
      buttons[index].disabled = !applies(state.view);
    }
  }
  fill(byId("controls"), ...buttons);
  subscribe(["view"], draw);
  draw();
}

// The row of buttons beside the table.

import { commandTile } from "../app/commands.js";
import { state, subscribe } from "../app/store.js";
import { byId, fill, set } from "../base/dom.js";
import { outcome } from "./outcome.js";

/** Each control, and whether it applies. @type {[import("../app/commands.js").Tiled, (view: View) => boolean][]} */
const CONTROLS = [
  ["undo", (view) => view.can_undo],
  ["redo", (view) => view.can_redo],
  ["hint", (view) => !outcome(view)],
  ["peek", (view) => [undefined, "stuck"].includes(outcome(view)?.kind)],
  ["seen", () => true],
  ["restart", (view) => view.can_restart],
  ["deal", () => true],
  ["menu", () => true],
];

export function mountControls() {
  const buttons = CONTROLS.map(([name]) => commandTile(name, undefined, "plain"));
  function draw() {
    const { view, settings } = state;
    for (const [index, [name, applies]] of CONTROLS.entries()) {
      const pressed = name === "seen" && String(settings.seen_cards);
      set(buttons[index], { disabled: !applies(view), "aria-pressed": pressed });
    }
  }
  fill(byId("controls"), ...buttons);
  subscribe(["view", "settings"], draw);
  draw();
}

// The line under the table: what was last said, or else whatever the game most needs saying.

import { state, subscribe, update } from "../app/store.js";
import { button, byId, fill, h } from "../base/dom.js";
import { report } from "../feedback/notices.js";
import { endGuide, guidance } from "../table/guide.js";
import { outcome } from "./outcome.js";

const words = byId("message");
const step = h("span", { class: "step" });
const skip = button("Skip", () => endGuide().catch(report), { "aria-label": "Skip the guide" });
const reopen = button("Options", () => update({ ending: "open" }));

function draw() {
  const { message, view, ending, playback } = state;
  const guide = guidance();
  const ended = ending === "dismissed" && !playback ? outcome(view) : undefined;
  const fresh = view.board.moves || playback || ending ? "" : view.rules.instruction;
  const text = message || (ended ? ended.line : (guide?.text ?? fresh));
  if (words.textContent !== text) fill(words, text);
  words.className = ended && !message ? (ended.good ? "good" : "bad") : "";
  step.textContent = guide?.step ?? "";
  step.hidden = skip.hidden = !guide;
  reopen.hidden = !ended;
}

export function mountMessage() {
  words.before(step);
  words.after(skip, reopen);
  subscribe(["message", "view", "settings", "ending", "playback", "paused"], draw);
  draw();
}

// The line under the table: what was last said, or else whatever the game most needs saying.

import { commandButton } from "../app/commands.js";
import { state, subscribe, update } from "../app/store.js";
import { button, byId, fill, h } from "../base/dom.js";
import { tr } from "../base/language.js";
import { report } from "../feedback/notices.js";
import { endGuide, guidance } from "../table/guide.js";
import { outcome } from "./outcome.js";

/** A notice comes back whenever the line is free, until it has been up for this long in all. */
const READING_MS = 8000;
const TICK_MS = 500;

const words = byId("message");
const step = h("span", { class: "step" });
const skip = button(tr("Skip"), () => endGuide().catch(report), {
  "aria-label": tr("Skip the guide"),
});
const reopen = button(tr("Options"), () => update({ ending: "open" }));
const accept = commandButton("accept", "");

let unread = READING_MS;
let reading = 0;

/** Count the time for which the first notice is up, and take it down once it has been read. @param {boolean} up */
function timeNotice(up) {
  if (up === Boolean(reading)) return;
  clearInterval(reading);
  reading = up ? setInterval(readOn, TICK_MS) : 0;
}

function readOn() {
  unread -= TICK_MS;
  if (unread > 0) return;
  unread = READING_MS;
  update({ notices: state.notices.slice(1) });
}

function draw() {
  const { message, offer, view, ending, playback, dialogs, hidden } = state;
  const guide = guidance();
  const ended = ending === "dismissed" && !playback ? outcome(view) : undefined;
  const fresh = view.board.moves || playback || ending ? "" : view.rules.instruction;
  const needed = message || (ended ? ended.line : guide?.text);
  const free = needed === undefined && !playback && !dialogs && !hidden;
  const notice = free ? state.notices[0] : undefined;
  timeNotice(notice !== undefined);
  const text = needed ?? notice ?? fresh;
  if (words.textContent !== text) fill(words, text);
  words.className = ended && !message ? (ended.good ? "good" : "bad") : "";
  step.textContent = guide?.step ?? "";
  step.hidden = skip.hidden = !guide || Boolean(offer);
  accept.hidden = !offer;
  accept.textContent = offer?.label ?? "";
  reopen.hidden = !ended || Boolean(offer);
}

export function mountMessage() {
  words.before(step);
  words.after(accept, skip, reopen);
  subscribe(["message", "offer", "notices", "guide", "view", "settings", "ending"], draw);
  subscribe(["playback", "paused", "dialogs", "hidden"], draw);
  draw();
}

// The browser's Back, which closes whatever lies over the game before it leaves the page.
//
// Each sheet, and a playback, has an entry in the history, which holds its depth. One entry that
// was put back after each press would not do: browsers skip those that a page adds unprompted.

import { leavePlayback } from "../app/playback.js";
import { state, subscribe } from "../app/store.js";
import { topDialog } from "../input/presses.js";

/** True while the history and the page are being brought into step. */
let busy = false;

function layersOpen() {
  return document.querySelectorAll("dialog[open]").length + (state.playback ? 1 : 0);
}

/** @returns {number} */
function depth() {
  return history.state?.depth ?? 0;
}

/** Add or go back over entries, until there is one for each layer. */
function matchHistory() {
  if (busy) return;
  while (depth() < layersOpen()) history.pushState({ depth: depth() + 1 }, "");
  if (depth() === layersOpen()) return;
  busy = true;
  history.go(layersOpen() - depth());
}

function closeTopLayer() {
  const dialog = topDialog();
  if (dialog) dialog.close();
  else leavePlayback();
}

function onTravel() {
  const byThePlayer = !busy;
  busy = true;
  if (byThePlayer) for (let extra = layersOpen() - depth(); extra > 0; extra -= 1) closeTopLayer();
  busy = false;
  matchHistory();
}

export function listenToBack() {
  addEventListener("popstate", onTravel);
  subscribe(["dialogs", "playback"], matchHistory);
  matchHistory();
}

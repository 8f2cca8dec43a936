// The game clock, which runs only while the player can play.

import { state, subscribe } from "./store.js";

let banked = 0;
/** When it last started; undefined while it is stopped. @type {number | undefined} */
let since;

export function elapsed() {
  return Math.round(banked + (since === undefined ? 0 : performance.now() - since));
}

subscribe(["view", "hidden", "dialogs", "playback", "offline", "paused"], (before) => {
  const { view, hidden, dialogs, playback, offline, paused } = state;
  if (!view) return;
  const goesOn = before.view?.id === view.id && view.board.status !== "won";
  banked = Math.max(view.elapsed_ms, goesOn ? elapsed() : 0);
  const held = hidden || dialogs || playback || offline || paused;
  since = view.clock_runs && !held ? performance.now() : undefined;
});

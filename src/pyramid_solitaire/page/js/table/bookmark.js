// What a reload would lose: a pause, or the player's place in a playback. Each tab has its own.

import { startPlayback } from "../app/playback.js";
import { state, update } from "../app/store.js";

const KEY = `${location.pathname} bookmark`;

/** A bookmark holds only for the position, and the release, that it was made at. */
function occasion() {
  const { setup, view } = state;
  return [setup.version, view.id, view.board.moves].join();
}

function keep() {
  const { paused, playback } = state;
  const place = playback && {
    replay: playback.replay,
    index: playback.index,
    switched: playback.frames !== playback.replay.frames,
  };
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ occasion: occasion(), paused, place }));
  } catch {
    // With storage full or refused, a reload opens at the game.
  }
}

function kept() {
  try {
    const bookmark = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    sessionStorage.removeItem(KEY);
    return bookmark?.occasion === occasion() ? bookmark : {};
  } catch {
    return {};
  }
}

/** Go back to where the tab was. Call it before the cards are drawn, so that a pause shows none. */
export function openAtBookmark() {
  const { paused, place } = kept();
  // Only a playback's own entry in the history leads back to it.
  if (place && history.state) startPlayback(place.replay, place);
  else if (paused) update({ paused });
  addEventListener("pagehide", keep);
  // A phone may end a hidden tab without a word.
  document.addEventListener("visibilitychange", () => document.hidden && keep());
}

// The optional mark of whether the game can still be won.

import { outlook } from "../app/advice.js";
import { state, subscribe } from "../app/store.js";
import { byId } from "../base/dom.js";
import { tr } from "../base/language.js";
import { outcome } from "./outcome.js";

/** @param {string} text */
function tell(text, tone = "") {
  const mark = byId("outlook");
  mark.textContent = state.settings.indicator ? text : "";
  mark.className = tone;
}

async function check() {
  const { view, settings } = state;
  // A tableau that is widest at the top leaves no corner free there.
  byId("outlook").dataset.low = String(view.rules.slots[0].x === 0);
  if (!settings.indicator || outcome(view)?.good) return tell("");
  tell(tr("Checking…"));
  const advice = await outlook(tell);
  if (advice?.verdict === "winnable") tell(tr("Can be won"), "good");
  else if (advice?.verdict === "unwinnable") tell(tr("Cannot be won"), "bad");
  else if (advice) tell(tr("No answer"));
}

/** It speaks of the game's position, which neither a playback nor a pause shows. */
function hideIfIdle() {
  byId("outlook").hidden = Boolean(state.playback) || state.paused;
}

export function mountOutlook() {
  subscribe(["view", "settings", "playback", "paused"], (before) => {
    hideIfIdle();
    const moved = before.view.revision !== state.view.revision;
    if (moved || before.settings.indicator !== state.settings.indicator) check();
  });
  hideIfIdle();
  check();
}

// All that the first cards do not wait for: the panels, the dialogs, and the commands behind them.

import { byId, h } from "../base/dom.js";
import { tr } from "../base/language.js";
import { listenToBack } from "../frame/back.js";
import { mountEnding } from "../frame/ending.js";
import { mountOutlook } from "../frame/outlook.js";
import { mountPause } from "../frame/pause.js";
import { mountPlaybackPanel } from "../frame/playback-panel.js";
import { mountSeen, toggleSeen } from "../frame/seen.js";
import { wasFollowing } from "../screens/follow/returning.js";
import { OPENERS } from "../screens/openers.js";
import { mountPuzzles, openPuzzles } from "../screens/puzzles/puzzles.js";
import { findSlipsAtRest } from "../screens/records/slips.js";
import { listenForPictures } from "../screens/screenshot/arrivals.js";
import { openDialog } from "../screens/widgets/dialog.js";
import { reviewTable, showHint } from "./advice.js";
import { giveUpBoard, newDeal } from "./starting.js";
import { state, subscribe } from "./store.js";

const STYLE_SHEETS = [
  "coach",
  "screens/dialogs",
  "screens/fields",
  "screens/small-dialogs",
  "screens/chooser",
  "screens/records",
  "screens/daily",
  "screens/entry",
  "screens/puzzles",
  "screens/follow",
];

/** @param {string} name */
function addStyleSheet(name) {
  const href = new URL(`../../css/${name}.css`, import.meta.url).href;
  return new Promise((done) =>
    document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done })),
  );
}

function showStorageNotice() {
  const { notice } = state.setup;
  if (notice) openDialog(tr("Saved games"), [h("p", {}, `${notice}.`)]);
}

/** @returns {Promise<import("./actions.js").Actions>} */
export async function mountSurroundings() {
  // A change of language reloads the page.
  const wasInSettings = history.state?.inSettings;
  mountPlaybackPanel();
  mountEnding();
  mountPause();
  mountOutlook();
  listenToBack();
  await Promise.all(STYLE_SHEETS.map(addStyleSheet));
  mountSeen();
  listenForPictures();
  byId("give-up-board").addEventListener("click", giveUpBoard);
  mountPuzzles();
  findSlipsAtRest();
  subscribe(["setup"], showStorageNotice);
  showStorageNotice();
  if (wasInSettings) OPENERS.settings?.();
  else if (wasFollowing()) OPENERS.enter?.();
  return {
    ...OPENERS,
    puzzles: openPuzzles,
    hint: showHint,
    seen: toggleSeen,
    deal: newDeal,
    review: reviewTable,
  };
}

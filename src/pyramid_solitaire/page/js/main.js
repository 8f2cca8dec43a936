// Start-up: find the host, get the game, and mount each part of the page, the table first.

import { listenToCommands } from "./app/actions.js";
import { call, sleep } from "./app/api.js";
import { adopt, change, keepInStep, whileBusy } from "./app/session.js";
import { state, subscribe, update } from "./app/store.js";
import { mountFeedback, SET_ASIDE } from "./feedback/changes.js";
import { explain, say, warn } from "./feedback/notices.js";
import { mountControls } from "./frame/controls.js";
import { mountHeading } from "./frame/heading.js";
import { mountMessage } from "./frame/message.js";
import { listenToKeyboard } from "./input/keyboard.js";
import { listenToPointer } from "./input/pointer.js";
import { mountGuide } from "./table/guide.js";
import { mountTable } from "./table/table.js";

const RETRY_MS = 1000;

/** Ask for the game until it is given. */
async function load() {
  for (;;) {
    try {
      const before = state.view;
      const [setup, view] = await Promise.all([call("setup"), call("game")]);
      warn("");
      update({ setup });
      // A move made meanwhile is newer than this answer.
      return adopt(view, "", state.view === before && !state.inputs);
    } catch (error) {
      warn(explain(error));
      await sleep(RETRY_MS);
    }
  }
}

/** Open what the page's address names, setting aside the game on the table. */
async function followLink() {
  const aside = state.view.set_aside;
  try {
    const noLimit = new AbortController().signal;
    for (let followed = false; !followed; ) {
      followed = await change("follow_link", { query: location.search }, noLimit);
    }
    if (state.view.set_aside > aside) say(SET_ASIDE);
  } catch (error) {
    warn("");
    say(explain(error));
  }
}

/** Load all that is not the table. A browser never fetches a failed module again, short of a reload. */
async function surround() {
  const module = await import("./app/surroundings.js").catch(async (error) => {
    const [visit] = performance.getEntriesByType("navigation");
    if (/** @type {PerformanceNavigationTiming} */ (visit).type !== "reload") {
      await (host.loadApp ?? load)();
      location.reload();
    }
    throw error;
  });
  return module.mountSurroundings();
}

function mount() {
  subscribe(["inputs"], () => {
    document.body.dataset.busy = String(state.inputs > 0);
  });
  mountHeading();
  mountControls();
  mountMessage();
  mountTable();
  mountGuide();
  mountFeedback();
  listenToPointer();
  listenToKeyboard();
  listenToCommands(whileBusy(surround()));
}

const isSite = document.documentElement.dataset.host === "site";
const { host } = await (isSite ? import("./hosts/site.js") : import("./hosts/server.js"));
update({ host });

await load();
// A link comes first, so that the game that it sets aside never flashes up.
// A puzzle's sets nothing aside, and is left to the puzzles.
if (!new URLSearchParams(location.search).has("puzzle")) {
  if (location.search) await followLink();
  history.replaceState(history.state, "", location.pathname);
}
mount();
keepInStep();
host.loadApp?.().then(load);

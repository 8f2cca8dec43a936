// The app in a worker of this browser, with a stand-in so that the table never waits for it.

import { sleep } from "../app/api.js";
import { state, subscribe } from "../app/store.js";
import { byId } from "../base/dom.js";
import { tr } from "../base/language.js";
import { parseAnswer, said } from "../base/phrases.js";
import { notify, warn } from "../feedback/notices.js";
import { watchDownload, watchStorage } from "./site/engine.js";
import { installHelp } from "./site/installing.js";
import { showProgress } from "./site/loading.js";
import { keepOffline, takeSharedPicture } from "./site/offline.js";
import { site } from "./site/place.js";
import { reloadOnce, takeUnmade } from "./site/recovery.js";
import { Relay } from "./site/relay.js";
import { StandIn } from "./site/stand-in/calls.js";
import { isPlay } from "./site/stand-in/game.js";
import { JournalStorage } from "./site/stand-in/storage.js";

// For the tests, which cannot import from within a bundle.
export { parseAnswer, site };

// In a browser that is too old, the page says so, and goes no further.
if (document.documentElement.dataset.fault === "too-old") await new Promise(() => {});

const BLOCKED = tr(
  "Waiting for the saved games. Close any other tab or window that has this game open.",
);
/** On a first visit, the screens and the deal have the line and the processor for this long. */
const TABLE_FIRST_MS = 1000;

/** @param {boolean} blocked */
const showBlocked = (blocked) => warn(blocked ? BLOCKED : "");

const tableFirst = sleep(site.kept ? 0 : TABLE_FIRST_MS);
const otherTabs = new BroadcastChannel(site.name);
const journal = new JournalStorage(`${site.name} journal`, showBlocked);

const standIn = new StandIn({
  openings: JSON.parse(byId("site-openings").textContent ?? ""),
  shape: site.viewShape,
  journal,
  supplement: (game) =>
    fetch(new URL(`${site.supplements}${game}.json`, site.root))
      .then((response) => response.json())
      .catch(() => undefined),
  async hasRecords() {
    const databases = await globalThis.indexedDB?.databases?.().catch(() => []);
    return Boolean(databases?.some(({ name }) => name === site.name));
  },
});

/** @type {(view: View) => void} */
let onView = () => {};
const relay = new Relay(journal, (kept) => {
  const standing = standIn.tableIn(kept);
  if (standing) onView(said(standing.view));
});

let askedToPersist = false;

/** @param {string} name the call that has just stored something */
function afterWriting(name) {
  // Every tab stores its clock when it hears of a change, so that must not count as one.
  if (name !== "clock") otherTabs.postMessage(name);
  // Firefox asks the player, so this waits until there is something to keep.
  if (name === "move" && !askedToPersist) {
    askedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
}

/** For web/prelude.js, which has it before the first paint. */
function keepTheme() {
  try {
    localStorage.setItem(`${site.name} theme`, state.settings.theme);
  } catch {
    // Storage that is full or refused is reported when a move cannot be saved.
  }
}

/** @type {import("./host.js").Host} */
export const host = {
  async standIn(name, request) {
    // What the journal cannot store is left to Python, which can say why.
    const answer = await standIn.answer(name, request, relay.engine).catch((error) => {
      if (!(error instanceof DOMException)) throw error;
      if (isPlay(name) && error.name !== "QuotaExceededError") reloadOnce({ name, request });
    });
    if (answer?.wrote) {
      afterWriting(name);
      relay.follow();
    }
    return answer ? { status: answer.status, text: JSON.stringify(answer.body) } : undefined;
  },
  async send(name, body, options = {}) {
    if (options.quiet) await tableFirst;
    const { status, text, wrote } = await relay.send(name, body, options);
    if (wrote) afterWriting(name);
    return { status, text };
  },
  async loadApp() {
    await tableFirst;
    await relay.start();
    // Only now, when the engine's files are in the cache.
    keepOffline(notify);
  },
  onChange: (listener) =>
    otherTabs.addEventListener("message", () => document.hidden || listener()),
  onView(listener) {
    onView = listener;
  },
  linkTo: (query) => new URL(query ? `?${query.replace(/^\?/, "")}` : "", site.root).href,
  installHelp,
  sharedPicture: location.hash === "#screenshot" ? takeSharedPicture() : undefined,
};

watchDownload(showProgress);
watchStorage(showBlocked);
subscribe(["settings"], keepTheme);

const unmade = takeUnmade();
if (unmade) await host.standIn?.(unmade.name, unmade.request);

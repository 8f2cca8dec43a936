// The app in a worker of this browser.

import { warn } from "../feedback/notices.js";
import { callEngine, watchDownload, watchStorage } from "./site/engine.js";
import { installHelp } from "./site/installing.js";
import { remembered, rememberTable } from "./site/memory.js";
import { keepOffline } from "./site/offline.js";
import { site } from "./site/place.js";
import { showProgress, showStatus } from "./site/welcome.js";

// In a browser that is too old, the first screen says so, and the page goes no further.
if (document.documentElement.dataset.visit === "too-old") await new Promise(() => {});

const BLOCKED =
  "Waiting for the saved games. Close any other tab or window that has this game open.";

const otherTabs = new BroadcastChannel(site.name);
const notices = new EventTarget();

/** @param {string} text */
const notify = (text) => notices.dispatchEvent(new MessageEvent("notice", { data: text }));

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

/** @type {import("./host.js").Host} */
export const host = {
  async send(name, body, options) {
    try {
      const { status, text, wrote } = await callEngine(name, body, options?.signal);
      // Only now, when the engine's files are in the cache and the player has a table.
      if (name === "game") keepOffline(notify);
      if (wrote) afterWriting(name);
      if (status >= 500) showStatus(`${JSON.parse(text).error}.`);
      return { status, text };
    } catch (error) {
      if (error instanceof Error) showStatus(`${error.message}. Trying again…`);
      throw error;
    }
  },
  remembered,
  onChange: (listener) =>
    otherTabs.addEventListener("message", () => document.hidden || listener()),
  linkTo: (query) => new URL(query ? `?${query.replace(/^\?/, "")}` : "", site.root).href,
  onNotice: (listener) =>
    notices.addEventListener("notice", (event) => {
      listener(/** @type {MessageEvent<string>} */ (event).data);
    }),
  installHelp,
};

watchDownload(showProgress);
watchStorage((blocked) => {
  warn(blocked ? BLOCKED : "");
  if (blocked) showStatus(BLOCKED);
});
rememberTable();

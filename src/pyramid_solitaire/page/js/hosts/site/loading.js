// The bar that shows while the player waits for something that needs Python. The builder writes it.

import { state, subscribe } from "../../app/store.js";
import { byId } from "../../base/dom.js";
import { tr } from "../../base/language.js";
import { Unreachable } from "../host.js";

/** A shorter wait passes unremarked. */
const UNNOTICED_MS = 150;
const LOADING = tr("Loading the rest of the game…");

const box = byId("loading");
const words = byId("loading-words");
const bar = /** @type {HTMLProgressElement} */ (box.querySelector("progress"));
/** The calls that the player is waiting for. @type {Set<object>} */
const awaited = new Set();

let status = LOADING;

/** In the top dialog, since all else lies behind that; or over the message line, if that shows. */
function place() {
  const head = [...document.querySelectorAll("dialog[open] > .dialog-head")].at(-1);
  const line = /** @type {HTMLElement} */ (document.querySelector("footer > div"));
  const before = head ?? (state.layout && line.offsetHeight ? line : byId("app"));
  if (before.nextElementSibling !== box) before.after(box);
}

function draw() {
  if (awaited.size) place();
  box.hidden = !awaited.size;
  const text = awaited.size ? status : "";
  if (words.textContent !== text) words.textContent = text;
}

/** @param {number} progress of the download, from 0 to 1 */
export function showProgress(progress) {
  if (progress < 1) bar.value = progress;
  else bar.removeAttribute("value");
  status = progress < 1 ? LOADING : tr("Almost ready…");
  draw();
}

/** @param {string} cause */
export function showFault(cause) {
  status = tr("{cause}. Trying again…", { cause });
  draw();
}

/**
 * Wait for Python, and say so. Throws `Unreachable` if the call is given up.
 * @param {Promise<void>} loaded
 * @param {import("../host.js").SendOptions} options a timeout is ignored, as the wait is expected
 */
export async function whileLoading(loaded, { signal, quiet, onWait }) {
  const call = {};
  const timer = setTimeout(() => {
    if (!quiet) awaited.add(call);
    draw();
  }, UNNOTICED_MS);
  onWait?.();
  try {
    await new Promise((resolve, reject) => {
      loaded.then(resolve);
      signal?.addEventListener("abort", () => {
        if (signal.reason?.name !== "TimeoutError") reject(new Unreachable("It was called off"));
      });
    });
  } finally {
    clearTimeout(timer);
    awaited.delete(call);
    draw();
  }
}

// A player who plays on, or closes the dialog, has stopped waiting.
subscribe(["view", "dialogs", "ending"], (before) => {
  const playedOn = !state.dialogs && before.view?.revision !== state.view?.revision;
  if (playedOn || (before.dialogs && !state.dialogs && !state.inputs)) awaited.clear();
  draw();
});

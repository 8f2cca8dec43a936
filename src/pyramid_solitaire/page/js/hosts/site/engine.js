// The page's end of the engine's worker. The first call starts it, and the next replaces one that fails.

import { tr } from "../../base/language.js";
import { Unreachable } from "../host.js";
import { site } from "./place.js";
import { noteStored, reloadOnce } from "./recovery.js";

/** @typedef {Extract<FromEngine, {kind: "answer"}>} Answered */

const LONGEST_PAUSE_MS = 15_000;

/** @type {Map<number, {resolve(answer: Answered): void, reject(error: Error): void}>} */
const waiting = new Map();
let lastCall = 0;
let failures = 0;
/** The pause after a failure, which grows so that a download that cannot succeed costs little. */
let rested = Promise.resolve();
/** @type {Worker | undefined} */
let worker;
/** @type {(progress: number) => void} */
let onProgress = () => {};
/** @type {(blocked: boolean) => void} */
let onBlocked = () => {};

/** @param {ToEngine} message */
function post(message) {
  (worker ?? start()).postMessage(message);
}

function start() {
  const started = new Worker(new URL(site.worker, site.root), { type: "module" });
  started.onmessage = ({ data }) => started === worker && hear(data);
  started.onerror = () => started === worker && fail(tr("The game's engine did not load"));
  worker = started;
  post({ kind: "start", site });
  tellVisibility();
  return started;
}

function tellVisibility() {
  if (worker) post({ kind: "visibility", hidden: document.hidden });
}

/** @param {FromEngine} message */
function hear(message) {
  if (message.kind === "answer") {
    // The call goes unanswered, as if the player had reloaded while it was under way.
    if (message.lost && reloadOnce()) return;
    if (message.wrote) noteStored();
    failures = 0;
    waiting.get(message.id)?.resolve(message);
    waiting.delete(message.id);
  } else if (message.kind === "progress") {
    onProgress(message.progress);
  } else if (message.kind === "blocked") {
    onBlocked(message.blocked);
  } else {
    fail(tr(message.cause));
  }
}

/** @param {string} cause */
function fail(cause) {
  worker?.terminate();
  worker = undefined;
  for (const { reject } of waiting.values()) reject(new Unreachable(cause));
  waiting.clear();
  const pause = Math.min(LONGEST_PAUSE_MS, 250 * 2 ** failures++);
  rested = new Promise((resolve) => setTimeout(resolve, pause));
}

/** @param {typeof onProgress} listener told how much has come, from 0 to 1 */
export function watchDownload(listener) {
  onProgress = listener;
}

/** @param {typeof onBlocked} listener told of a long wait for storage, and of its end */
export function watchStorage(listener) {
  onBlocked = listener;
}

/**
 * Throws `Unreachable` if the worker fails, or the call is given up.
 * @param {string} name
 * @param {string | Blob} body
 * @param {AbortSignal} [signal] a timeout is ignored: nothing is lost on the way to a worker
 * @returns {Promise<Answered>}
 */
export async function callEngine(name, body, signal) {
  await rested;
  const id = ++lastCall;
  return new Promise((resolve, reject) => {
    const giveUp = () => {
      if (signal?.reason?.name === "TimeoutError" || !waiting.delete(id)) return;
      post({ kind: "drop", id });
      reject(new Unreachable("The call was given up"));
    };
    waiting.set(id, { resolve, reject });
    post({ kind: "call", id, name, body });
    if (signal?.aborted) giveUp();
    signal?.addEventListener("abort", giveUp);
  });
}

document.addEventListener("visibilitychange", tellVisibility);

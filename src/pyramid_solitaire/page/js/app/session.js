// The page's copy of the game, and the one queue through which the player changes it.

import { tr } from "../base/language.js";
import { report, say, warn } from "../feedback/notices.js";
import { Unreachable } from "../hosts/host.js";
import { call, NOT_SAVED, patience, Refusal, STALE, sleep } from "./api.js";
import { elapsed } from "./clock.js";
import { state, UNMARKED, update } from "./store.js";

const SYNC_MS = 2000;
const RETRY_MS = 500;

/**
 * A call that names the revision that it builds on, and answers with the view.
 * @typedef {{[Name in keyof Calls]: Calls[Name] extends {request: AtRevision, answer: View} ? Name : never}[keyof Calls]} Change
 */

let queue = Promise.resolve();
/** Lets later inputs go ahead of the one whose turn it is. */
let giveWay = () => {};

/**
 * Take a view from the app, unless it is an older one that arrived late.
 * @param {View} view
 * @param {string} cause the call that changed the game, or "" if this page did not
 */
export function adopt(view, cause = "", evenIfOlder = false) {
  if (state.view && view.revision < state.view.revision && !evenIfOlder) return;
  const alike = JSON.stringify(view.settings) === JSON.stringify(state.settings);
  const settings = alike ? state.settings : view.settings;
  const moved = view.revision !== state.view?.revision;
  update({ view, cause, settings, ...(moved && afterMove()) });
}

/** What belongs to one position, and is dropped with it. */
function afterMove() {
  return { ...UNMARKED, expected: undefined, paused: false };
}

/** @param {unknown} error undefined after a call that was answered */
function noteConnection(error) {
  const offline = error instanceof Unreachable;
  if (offline) warn(`${error.message}. ${tr("Play goes on when it is back.")}`);
  else if (state.offline) warn("");
  update({ offline });
}

/**
 * Run an input after those before it, so that a burst of them is neither lost nor reordered.
 * While the app is away inputs are dropped: they would be played blind when it came back.
 * @param {() => unknown} action
 */
export function inTurn(action) {
  if (state.offline) return queue;
  const { promise: givenWay, resolve } = deferred();
  const turn = queue.then(async () => {
    giveWay = resolve;
    await action();
  });
  queue = givenWay;
  return whileBusy(turn.catch(report).catch(reportError)).finally(resolve);
}

function deferred() {
  let resolve = () => {};
  /** @type {Promise<void>} */
  const promise = new Promise((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}

/** Count some work as input that is not yet done. @template Result @param {Promise<Result>} work */
export function whileBusy(work) {
  update({ inputs: state.inputs + 1 });
  return work.finally(() => update({ inputs: state.inputs - 1 }));
}

/**
 * Change the game, trying until the app answers. A repeat is safe: it names the same revision.
 * While a change waits for the app to load, play goes on, and any move calls that change off.
 * @template {Change} Name
 * @param {Name} name
 * @param {Omit<Calls[Name]["request"], keyof AtRevision> & Partial<AtRevision>} fields
 * @param {AbortSignal} [signal] for a call that may take long: gives it up, with no change shown
 * @returns {Promise<boolean>} false if it was given up, or the game had moved on elsewhere
 */
export async function change(name, fields, signal) {
  const request = { revision: state.view.revision, elapsed_ms: elapsed(), ...fields };
  for (let tries = 0; ; tries += 1) {
    try {
      const view = await call(name, request, {
        signal: signal ?? patience(),
        onWait: giveWay,
      });
      noteConnection(undefined);
      warn("");
      adopt(view, name);
      return true;
    } catch (error) {
      update({ expected: undefined });
      if (signal?.aborted) return false;
      noteConnection(error);
      if (error instanceof Refusal && error.status === STALE && error.view) {
        const playedOn = state.view.revision !== request.revision;
        adopt(error.view, "", !playedOn);
        if (!tries && !playedOn)
          say(tr("The game had moved on in another window. This one has caught up."));
        return false;
      }
      if (!state.offline) throw error;
      await sleep(RETRY_MS);
    }
  }
}

/** Store the clock, and catch up with any other tab. */
async function sync() {
  const before = state.view;
  const request = { game: before.id, elapsed_ms: elapsed() };
  try {
    const options = { keepalive: true, quiet: true, signal: patience() };
    const view = await call("clock", request, options);
    noteConnection(undefined);
    if (state.view === before && !state.inputs) adopt(view, "", true);
  } catch (error) {
    noteConnection(error);
    if (error instanceof Refusal && error.status === NOT_SAVED) report(error);
  }
}

export function keepInStep() {
  setInterval(() => state.hidden || sync(), SYNC_MS);
  document.addEventListener("visibilitychange", () => {
    update({ hidden: document.hidden });
    sync();
  });
  addEventListener("focus", sync);
  addEventListener("pagehide", sync);
  state.host.onChange(sync);
  state.host.onView?.((view) => adopt(view));
}

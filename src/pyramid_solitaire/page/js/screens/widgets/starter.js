// Starting a game from a dialog. Progress and errors show inside it, and closing it calls it off.

import { call, NOT_READY, Refusal, STALE, sleep } from "../../app/api.js";
import { adopt, inTurn } from "../../app/session.js";
import { state, subscribe } from "../../app/store.js";
import { h } from "../../base/dom.js";
import { troubleLine } from "./dialog.js";

const SLOW_MS = 200;
const RETRY_MS = 500;

/**
 * Do some work once the solver can answer it.
 * @template Result
 * @param {() => Promise<Result>} work
 * @param {(reason: string) => void} onWait
 * @param {() => boolean} isWanted
 */
export async function whenReady(work, onWait, isWanted) {
  while (isWanted()) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Refusal && error.status === NOT_READY)) throw error;
      onWait(`${error.message}…`);
    }
    await sleep(RETRY_MS);
  }
}

async function callOff() {
  try {
    adopt(await call("cancel", { revision: state.view.revision }));
  } catch (error) {
    // The deal was found first.
    if (error instanceof Refusal && error.status === STALE && error.view) adopt(error.view);
    else throw error;
  }
}

export function starter() {
  const trouble = troubleLine();
  const progress = h("p", { role: "status", class: "working" });
  const element = h("div", { class: "reports" }, progress, trouble.element);
  const show = (/** @type {string} */ words) => {
    progress.textContent = words;
  };
  let busy = false;

  /**
   * Change the game on the table, one change at a time, and then close the dialog.
   * @param {string} words shown if it takes a while
   * @param {(signal: AbortSignal) => Promise<boolean>} work answers whether the dialog is done with
   */
  async function start(words, work) {
    const dialog = element.closest("dialog");
    if (busy || !dialog) return;
    busy = true;
    const wanted = new AbortController();
    const onClose = () => {
      wanted.abort();
      inTurn(callOff);
    };
    dialog.addEventListener("close", onClose);
    const tell = () => show(state.offline ? "No connection. Still trying…" : words);
    const slow = setTimeout(tell, SLOW_MS);
    const unsubscribe = subscribe(["offline"], tell);
    await trouble.attempt(async () => {
      const isWanted = () => dialog.open;
      if (await whenReady(() => work(wanted.signal), show, isWanted)) dialog.close();
    });
    dialog.removeEventListener("close", onClose);
    unsubscribe();
    clearTimeout(slow);
    show("");
    busy = false;
  }

  return { element, start, trouble };
}

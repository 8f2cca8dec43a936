// Starting a game from a dialog. Progress and errors show inside it, and closing it calls it off.

import { call, Refusal, STALE } from "../../app/api.js";
import { adopt, inTurn } from "../../app/session.js";
import { state, subscribe } from "../../app/store.js";
import { h } from "../../base/dom.js";
import { tr } from "../../base/language.js";
import { troubleLine } from "./dialog.js";

const SLOW_MS = 200;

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
    const tell = () => show(state.offline ? tr("No connection. Still trying…") : words);
    const slow = setTimeout(tell, SLOW_MS);
    const unsubscribe = subscribe(["offline"], tell);
    await trouble.attempt(async () => {
      if (await work(wanted.signal)) dialog.close();
    });
    dialog.removeEventListener("close", onClose);
    unsubscribe();
    clearTimeout(slow);
    show("");
    busy = false;
  }

  return { element, start, trouble };
}

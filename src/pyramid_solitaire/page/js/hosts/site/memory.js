// The table as it was last seen, to show while Python loads. It is only a picture: the records are
// in IndexedDB, and the engine's first answer replaces it.

import { state, subscribe } from "../../app/store.js";
import { site } from "./place.js";

/** @param {string} key */
function recall(key) {
  const kept = JSON.parse(localStorage.getItem(`${site.name} ${key}`) ?? "null");
  return kept?.shape === site.viewShape ? kept.value : undefined;
}

/** @param {string} key @param {string} text */
function keep(key, text) {
  try {
    localStorage.setItem(`${site.name} ${key}`, text);
  } catch {
    // Storage that is full or refused is reported when a move cannot be saved.
  }
}

/** @param {unknown} value */
const shaped = (value) => JSON.stringify({ shape: site.viewShape, value });

/** @returns {{setup: Setup, view: View} | undefined} */
export function remembered() {
  try {
    const [setup, view] = [recall("setup"), recall("view")];
    return setup && view ? { setup, view } : undefined;
  } catch {
    return undefined;
  }
}

export function rememberTable() {
  subscribe(["view"], () => keep("view", shaped(state.view)));
  subscribe(["setup"], () => keep("setup", shaped({ ...state.setup, notice: null })));
  subscribe(["settings"], () => keep("theme", state.settings.theme));
}

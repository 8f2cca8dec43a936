// Carrying out commands.

import { onCommand } from "./commands.js";
import { closePlayback } from "./playback.js";
import { change, inTurn } from "./session.js";
import { state, update } from "./store.js";

/** @typedef {Partial<Record<import("./commands.js").Command, () => unknown>>} Actions */

/** @param {"undo" | "redo" | "restart"} name */
async function retrace(name) {
  const agreed = !state.view.reviewed || (await (await import("./advice.js")).mayPlayOn());
  if (agreed) inTurn(() => change(name, {}));
}

/** @type {Actions} */
const ON_THE_TABLE = {
  undo: () => retrace("undo"),
  redo: () => retrace("redo"),
  restart: () => retrace("restart"),
  accept: () => state.offer?.accept(),
  pause: () => update({ paused: !state.paused && state.view.clock_runs, selected: undefined }),
};

/** These tell of the cards, so they end a pause. */
const NEED_THE_TABLE = ["hint", "peek", "seen"];

/** @param {Promise<Actions>} others those that are still loading */
export function listenToCommands(others) {
  onCommand(async (name) => {
    const action = ON_THE_TABLE[name] ?? (await others)[name];
    closePlayback();
    if (NEED_THE_TABLE.includes(name)) update({ paused: false });
    action?.();
  });
}

// The page's one state. Anything may read it; it changes only through `update`.

/**
 * @typedef {object} State
 * @property {import("../hosts/host.js").Host} host
 * @property {Setup} setup
 * @property {View} view the game as the app last sent it
 * @property {string} cause the call that brought `view`, or "" if this page changed nothing
 * @property {Settings} settings
 * @property {import("./playback.js").Playback | undefined} playback shown in place of the game
 * @property {Board | undefined} expected the board after a removal that is still being stored
 * @property {import("../table/spots.js").Layout} layout where the table has put everything
 * @property {"open" | "dismissed" | undefined} ending the panel of a game that has ended
 * @property {string} message for the line under the table, until the next move
 * @property {{label: string, accept: () => unknown} | undefined} offer a button beside the message
 * @property {string[]} notices each waits until that line is free
 * @property {{move: string | null} | undefined} guide what it points at, once the app has answered
 * @property {string | undefined} selected a card
 * @property {string[]} hinted cards, or "draw" or "recycle" for the stock
 * @property {import("../table/marks.js").Marks} marks the coach's, until the next move
 * @property {number} dialogs how many are open
 * @property {number} inputs how many are waiting their turn
 * @property {boolean} offline
 * @property {boolean} paused
 * @property {boolean} hidden whether the page is out of sight
 */

/** `host`, `setup`, `view`, `settings` and `layout` are set at start-up, before anything reads them. */
export const state = /** @type {Readonly<State>} */ (
  /** @type {Partial<State>} */ ({
    cause: "",
    message: "",
    notices: [],
    hinted: [],
    marks: {},
    dialogs: 0,
    inputs: 0,
    offline: false,
    paused: false,
    hidden: document.hidden,
  })
);

/** A table with nothing picked out on it, and nothing said. @type {Partial<State>} */
export const UNMARKED = {
  selected: undefined,
  hinted: [],
  marks: {},
  message: "",
  offer: undefined,
};

/** @type {Set<() => void>} */
const subscribers = new Set();

/** Values are replaced, never altered in place. @param {Partial<State>} changes */
export function update(changes) {
  Object.assign(state, changes);
  for (const notify of subscribers) notify();
}

/**
 * Hear of every later change to some parts of the state.
 * @param {(keyof State)[]} parts
 * @param {(before: State) => void} listener given the state as it last saw it
 * @returns {() => void} ends the subscription
 */
export function subscribe(parts, listener) {
  let seen = { ...state };
  function notify() {
    if (parts.every((part) => seen[part] === state[part])) return;
    const before = seen;
    seen = { ...state };
    listener(before);
  }
  subscribers.add(notify);
  return () => subscribers.delete(notify);
}

// Everything that a button or a key can ask for, with its name and shortcut. What each does is in
// actions.js, so that any screen can offer any command without importing the screen behind it.

import { button } from "../base/dom.js";
import { icon } from "../base/icons.js";

/** A command's name is also its icon's, if it has a tile. */
export const COMMANDS = {
  undo: { label: "Undo", key: "u" },
  redo: { label: "Redo", key: "y" },
  hint: { label: "Hint", key: "h" },
  peek: { label: "Peek", key: "p" },
  accept: { label: "Accept the offer under the table", key: "o" },
  restart: { label: "Restart", key: "r" },
  deal: { label: "New deal", key: "n" },
  pause: { label: "Pause", key: "b" },
  seen: { label: "Seen cards", key: "s" },
  menu: { label: "Menu", key: "m" },
  choose: { label: "Choose a game", key: "g" },
  daily: { label: "Daily deal", key: "" },
  puzzles: { label: "Puzzles", key: "" },
  enter: { label: "Enter a deal", key: "" },
  share: { label: "Share this deal", key: "" },
  review: { label: "Review", key: "" },
  records: { label: "Records", key: "" },
  settings: { label: "Settings", key: "" },
  help: { label: "How to play", key: "?" },
};

/** @typedef {keyof typeof COMMANDS} Command */
/** @typedef {Command & import("../base/icons.js").IconName} Tiled */

const requests = new EventTarget();

/** @param {Command} name */
export function run(name) {
  requests.dispatchEvent(new CustomEvent("command", { detail: name }));
}

/** @param {(name: Command) => unknown} listener */
export function onCommand(listener) {
  requests.addEventListener("command", (event) =>
    listener(/** @type {CustomEvent<Command>} */ (event).detail),
  );
}

/** A button with words alone. @param {Command} name @param {string} label */
export function commandButton(name, label, style = "") {
  return button(label, () => run(name), { class: style });
}

/** A button with the command's icon and name. @param {Tiled} name @param {() => unknown} [before] */
export function commandTile(name, before, style = "") {
  const { label, key } = COMMANDS[name];
  const title = key ? `${label} (${key.toUpperCase()})` : undefined;
  const onclick = () => {
    before?.();
    run(name);
  };
  return button([icon(name), label], onclick, { class: style, "data-command": name, title });
}

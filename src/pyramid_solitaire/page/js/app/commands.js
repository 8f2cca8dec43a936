// Everything that a button or a key can ask for, with its name and shortcut. What each does is in
// actions.js, so that any screen can offer any command without importing the screen behind it.

import { button } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { tr } from "../base/language.js";
import { keyName } from "../base/words.js";

/** A command's name is also its icon's, if it has a tile. */
export const COMMANDS = {
  undo: { label: tr("Undo"), key: "u" },
  redo: { label: tr("Redo"), key: "y" },
  hint: { label: tr("Hint"), key: "h" },
  peek: { label: tr("Peek"), key: "p" },
  accept: { label: tr("Accept the offer under the table"), key: "o" },
  restart: { label: tr("Restart"), key: "r" },
  deal: { label: tr("New deal"), key: "n" },
  pause: { label: tr("Pause"), key: "b" },
  seen: { label: tr("Seen cards"), key: "s" },
  menu: { label: tr("Menu"), key: "m" },
  choose: { label: tr("Choose a game"), key: "g" },
  daily: { label: tr("Daily deal"), key: "" },
  puzzles: { label: tr("Puzzles"), key: "" },
  enter: { label: tr("Enter a deal"), key: "" },
  share: { label: tr("Share this deal"), key: "" },
  review: { label: tr("Review"), key: "" },
  records: { label: tr("Records"), key: "" },
  settings: { label: tr("Settings"), key: "" },
  help: { label: tr("How to play"), key: "?" },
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
  const title = key ? `${label} (${keyName(key)})` : undefined;
  const onclick = () => {
    before?.();
    run(name);
  };
  return button([icon(name), label], onclick, { class: style, "data-command": name, title });
}

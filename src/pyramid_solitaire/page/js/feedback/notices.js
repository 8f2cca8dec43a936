// How the page speaks: a line of text, a notice, a warning, and the screen reader's voice.

import { NOT_SAVED, Refusal } from "../app/api.js";
import { state, update } from "../app/store.js";
import { byId, fill, h } from "../base/dom.js";
import { tr } from "../base/language.js";
import { Unreachable } from "../hosts/host.js";

/**
 * Show a line until the next move.
 * @param {string} message @param {typeof state.offer} [offer] a button to put beside it
 */
export function say(message, offer) {
  update({ message, offer });
}

/** Show a line that is no answer to the player, once nothing else needs the room. @param {string} text */
export function notify(text) {
  if (!state.notices.includes(text)) update({ notices: [...state.notices, text] });
}

/** Show a warning until it is replaced by "". @param {string} text */
export function warn(text) {
  if (byId("trouble").textContent !== text) byId("trouble").textContent = text;
}

/** A new node each time, so that the same words are read out again. @param {string} text */
export function announce(text) {
  fill(byId("announcer"), h("span", {}, text));
}

/** The player's explanation of a failed request. Anything else is a bug. @param {unknown} error */
export function explain(error) {
  if (error instanceof Refusal || error instanceof Unreachable) return `${error.message}.`;
  throw error;
}

/** For a request whose failure is not worth a message. @param {unknown} error */
export function letPass(error) {
  explain(error);
}

/** @param {unknown} error */
export function report(error) {
  if (error instanceof Refusal && error.status === NOT_SAVED)
    warn(`${tr("Not saved.")} ${explain(error)}`);
  else say(explain(error));
}

// What follows each change to the game: the screen reader's words, sound and vibration.

import { state, subscribe } from "../app/store.js";
import { tr } from "../base/language.js";
import { cardsOf } from "../base/words.js";
import { describeChange } from "./narration.js";
import { announce, notify, say } from "./notices.js";
import { sound, vibrate } from "./sound.js";

/** @param {View} before @param {View} view */
function cueFor(before, { board, challenge }) {
  if (board.status === "won" || challenge?.status === "won") return "won";
  if (board.moves <= before.board.moves) return "back";
  if (board.paid_rows.length > before.board.paid_rows.length) return "row";
  return cardsOf(board.last_move ?? "draw").length ? "match" : "turn";
}

export function mountFeedback() {
  announce(describeChange(undefined, state.view));
  if (state.view.notice) notify(state.view.notice);
  subscribe(["view"], ({ view: before }) => {
    const { view, cause } = state;
    if (before.revision === view.revision) return;
    announce(describeChange(before, view));
    if (view.notice) notify(view.notice);
    if (!cause) return;
    sound(cueFor(before, view));
    vibrate(cueFor(before, view));
    if (cause === "restart") say(tr("Restarted. Undo takes that back."));
    else if (view.set_aside > before.set_aside) say(SET_ASIDE);
  });
}

export const SET_ASIDE = tr("Your other game is set aside. Resume it from the Menu.");

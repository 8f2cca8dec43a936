// Starting games and boards, asking first wherever that would end something.

import { tr } from "../base/language.js";
import { say } from "../feedback/notices.js";
import { confirm } from "../screens/widgets/dialog.js";
import { rulesToGoOn } from "./dailies.js";
import { change, inTurn } from "./session.js";
import { state } from "./store.js";

/** True while something is being started, so that a double click does it once. */
let starting = false;

/** @param {() => Promise<boolean>} start */
async function once(start) {
  if (starting) return false;
  starting = true;
  try {
    return await start();
  } finally {
    starting = false;
  }
}

/** Whether the player is ready to end the game on the table. One that is stuck is over already. */
async function mayEnd() {
  const { under_way, counts_as_loss, challenge, board } = state.view;
  if (!under_way || (board.status === "stuck" && !challenge)) return true;
  const title = challenge ? tr("End this challenge?") : tr("End this game?");
  const cost = counts_as_loss
    ? tr("An unfinished game counts as a loss.")
    : tr("It cannot be resumed.");
  return confirm(title, cost, tr("End it"), tr("Keep playing"));
}

/**
 * Start a game. A shuffle or a numbered deal ends the game on the table, after asking; any other
 * sets it aside. Throws the app's refusal.
 * @param {NewGame["rules"]} rules
 * @param {DealChoice} deal
 * @param {AbortSignal} signal cancels the search for a deal
 * @param {() => void} [onSlow] called if that search takes a while
 * @returns {Promise<boolean>} whether it was dealt
 */
export function startGame(rules, deal, signal = new AbortController().signal, onSlow = () => {}) {
  return once(async () => {
    const ends = "difficulty" in deal || "number" in deal;
    if (ends && !(await mayEnd())) return false;
    const slow = setTimeout(onSlow, 300);
    const dealt = await change("new", { rules, deal }, signal).finally(() => clearTimeout(slow));
    if (dealt && deal.difficulty && deal.difficulty !== state.view.deal.source) {
      say(tr("No such deal was found in time with these rules, so this is a plain shuffle."));
    }
    return dealt;
  });
}

export function newDeal() {
  if (starting) return;
  inTurn(() => {
    const { settings } = state;
    const onSlow = () => say(tr("Looking for a deal…"));
    return startGame(rulesToGoOn(), { difficulty: settings.difficulty }, undefined, onSlow);
  });
}

/** Go on from the board that is on the table now: a second click finds it gone. */
export function nextBoard() {
  const { id } = state.view;
  inTurn(() => state.view.id === id && change("next_board", {}));
}

export function giveUpBoard() {
  return once(async () => {
    const last = state.view.challenge?.deals_left === 1;
    const cost = last
      ? tr("This is your last deal, so the challenge will be lost.")
      : tr("You keep what you earned on it, and spend a deal.");
    const agreed = await confirm(
      tr("Give up this board?"),
      cost,
      tr("Give it up"),
      tr("Keep playing"),
    );
    if (agreed) nextBoard();
    return agreed;
  });
}

export function tryChallengeAgain() {
  const { id } = state.view;
  inTurn(() => state.view.challenge?.status === "lost" && change("start_challenge", { again: id }));
}

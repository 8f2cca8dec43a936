// How the game on the table has ended, if it has.

import { tr } from "../base/language.js";

/** @typedef {"won" | "stuck" | "cleared" | "challenge-won" | "challenge-lost"} OutcomeKind */

/** `line` stays under the table once the panel is closed. @type {Record<OutcomeKind, {title: string, line: string, good: boolean}>} */
const OUTCOMES = {
  won: { title: tr("You won!"), line: tr("You won this game."), good: true },
  stuck: {
    title: tr("No more matches"),
    line: tr("No more matches: this game is stuck."),
    good: false,
  },
  cleared: { title: tr("Board cleared!"), line: tr("This board is cleared."), good: true },
  "challenge-won": { title: tr("Challenge won!"), line: tr("You won this challenge."), good: true },
  "challenge-lost": { title: tr("Out of deals"), line: tr("This challenge is lost."), good: false },
};

/** @param {View} view @returns {OutcomeKind | undefined} */
function kindOf({ board, challenge }) {
  if (challenge && challenge.status !== "playing") return `challenge-${challenge.status}`;
  if (board.status === "won") return challenge ? "cleared" : "won";
  return board.status === "stuck" ? "stuck" : undefined;
}

/** @param {View} view */
export function outcome(view) {
  const kind = kindOf(view);
  return kind && { kind, ...OUTCOMES[kind] };
}

// A beginner's first three moves. It only points: any other move is as welcome.

import { Refusal } from "../app/api.js";
import { changeSettings } from "../app/settings.js";
import { state, subscribe } from "../app/store.js";
import { cardsOf, printed } from "../base/words.js";
import { Unreachable } from "../hosts/host.js";

const STEPS = 3;

/** The move to suggest: a pair first, then one of a kind that has not just been made. @param {Board} board */
function suggestion({ legal, last_move }) {
  const last = last_move === null ? -1 : cardsOf(last_move).length;
  const order = (/** @type {string} */ move) => {
    const { length } = cardsOf(move);
    return length === last && length ? 3 : 2 - length;
  };
  return legal.toSorted((a, b) => order(a) - order(b))[0];
}

/** @param {string} move @param {RulesView} rules */
function direction(move, rules) {
  const [first, second] = cardsOf(move).map(printed);
  if (second) return `Select ${first}, then ${second}.`;
  if (first) return `Select the ${first}.`;
  return `Select ${rules.open_stock ? "Draw" : "the stock"} for more cards.`;
}

/** The step to show now, if any. */
export function guidance() {
  const { settings, view, playback, paused } = state;
  const { board, rules } = view;
  const move = suggestion(board);
  if (!settings.guided || board.moves >= STEPS || !move || playback || paused) return undefined;
  const [card] = cardsOf(move);
  const reason = board.moves ? card && `${rules.needs[card[0]]}.` : rules.instruction;
  const text = [reason, direction(move, rules)].filter(Boolean).join(" ");
  return { move, text, step: `${board.moves + 1}/${STEPS}` };
}

export function endGuide() {
  return changeSettings({ guided: false });
}

export function mountGuide() {
  subscribe(["view"], async (before) => {
    const { settings, view } = state;
    const finished = before.view.board.moves === STEPS - 1 && view.board.moves === STEPS;
    if (!settings.guided || !finished) return;
    // If this cannot be stored, the guide comes once more.
    await endGuide().catch((error) => {
      if (!(error instanceof Refusal || error instanceof Unreachable)) throw error;
    });
  });
}

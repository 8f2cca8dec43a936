// A beginner's first three moves, which the app chooses so that the deal can still be won.
// The guide only points: any other move is as welcome.

import { call } from "../app/api.js";
import { asKnown } from "../app/playback.js";
import { changeSettings } from "../app/settings.js";
import { state, subscribe, update } from "../app/store.js";
import { tr } from "../base/language.js";
import { cardsOf, printed } from "../base/words.js";
import { letPass } from "../feedback/notices.js";

const STEPS = 3;
/** With no answer by then, the guide states the rule until one comes. */
const SLOW_MS = 400;

function isGuided() {
  const { settings, view } = state;
  const { moves, legal } = view.board;
  return settings.guided && !view.challenge && moves < STEPS && legal.length > 0;
}

/** The card of a pair that one tap removes it by, if there is one. @param {string[]} pair */
function oneTapCard(pair) {
  const moves = state.view.board.legal.map(cardsOf);
  const hasOnePartner = (/** @type {string} */ card) =>
    moves.filter((cards) => cards.includes(card)).length === 1;
  return state.settings.one_tap && pair.length === 2 ? pair.find(hasOnePartner) : undefined;
}

/** What to select, and the words for it. @param {string} move */
function direction(move) {
  const cards = cardsOf(move);
  const [first, second] = cards.map(asKnown).map(printed);
  const sole = oneTapCard(cards);
  if (sole) {
    const partner = sole === cards[0] ? second : first;
    return {
      targets: [sole],
      words: tr("Select the {card}, and the {partner} goes too.", {
        card: printed(asKnown(sole)),
        partner,
      }),
    };
  }
  if (second)
    return { targets: cards, words: tr("Select {first}, then {second}.", { first, second }) };
  if (first) return { targets: cards, words: tr("Select the {card}.", { card: first }) };
  const open = state.view.rules.open_stock;
  const words = open ? tr("Select Draw for more cards.") : tr("Select the stock for more cards.");
  return { targets: [move], words };
}

/** The step to show now, if any. @returns {{step: string, text: string, targets: string[]} | undefined} */
export function guidance() {
  const { guide, view, playback, paused } = state;
  if (!isGuided() || playback || paused) return undefined;
  const { board, rules } = view;
  const step = `${board.moves + 1}/${STEPS}`;
  const move = guide?.move;
  if (!move || !board.legal.includes(move)) {
    return { step, text: guide || !board.moves ? rules.instruction : "", targets: [] };
  }
  const { targets, words } = direction(move);
  const [card] = cardsOf(move).length ? targets : [];
  const reason = board.moves ? card && `${rules.needs[card[0]]}.` : rules.instruction;
  return { step, text: reason ? `${reason} ${words}` : words, targets };
}

export function endGuide() {
  return changeSettings({ guided: false });
}

async function askForMove() {
  update({ guide: undefined });
  if (!isGuided()) return;
  const { revision } = state.view;
  /** @param {string | null} move */
  const show = (move) => state.view.revision === revision && update({ guide: { move } });
  const slow = setTimeout(show, SLOW_MS, null);
  const answer = await call("guide", { revision }, { quiet: true }).catch(letPass);
  clearTimeout(slow);
  show(answer?.move ?? null);
}

export function mountGuide() {
  subscribe(["view", "settings"], (before) => {
    const { settings, view } = state;
    const moved = before.view.revision !== view.revision;
    if (moved || before.settings.guided !== settings.guided) askForMove();
    const finished = before.view.board.moves === STEPS - 1 && view.board.moves === STEPS;
    // If this cannot be stored, the guide comes once more.
    if (settings.guided && finished && !view.challenge) endGuide().catch(letPass);
  });
  askForMove();
}

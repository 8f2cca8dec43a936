// Selecting cards and making moves, the same by pointer and by keyboard.

import { call, patience } from "../app/api.js";
import { asKnown, onTable } from "../app/playback.js";
import { change, inTurn } from "../app/session.js";
import { state, update } from "../app/store.js";
import { tr } from "../base/language.js";
import { cardsOf, piecesOf, spoken } from "../base/words.js";
import { announce, letPass, say } from "../feedback/notices.js";
import { vibrate } from "../feedback/sound.js";
import { elements } from "../table/cards.js";
import { partnersOf } from "../table/marks.js";
import { shake } from "../table/motion.js";

/** @type {(move: string) => unknown} */
let playInPuzzle = () => {};

/** @param {typeof playInPuzzle} listener is given each move that is tried in a puzzle */
export function onPuzzleMove(listener) {
  playInPuzzle = listener;
}

/** @param {string | undefined} card */
export function select(card) {
  update({ selected: card });
}

/** The board with some cards already on the discard pile. @param {string[]} cards @returns {Board} */
function without(cards) {
  const { board } = state.view;
  return {
    ...board,
    tableau: board.tableau.map((held) => (held && cards.includes(held.card) ? null : held)),
    wastes: board.wastes.map((pile) => pile.filter((card) => !cards.includes(card))),
    stock_top: cards.includes(board.stock_top ?? "") ? null : board.stock_top,
    discard: [...board.discard, ...cards],
  };
}

/**
 * A legal removal starts to move without waiting for a server. An illegal move is sent for its reason.
 * @param {string} move
 */
async function send(move) {
  const cards = cardsOf(move);
  const isLegal = state.view.board.legal.includes(move);
  if (isLegal && cards.length && !state.host.standIn) update({ expected: without(cards) });
  await change("move", { move });
}

/** @param {string} move */
function refuse(move) {
  shake(cardsOf(move));
  vibrate("refused");
}

/** Hold back a move that strands a card. With no answer it goes ahead, and meets the same trouble. @param {string} move */
async function isHeldBack(move) {
  const { revision } = state.view;
  const warning = await call("warning", { revision, move }, { signal: patience() }).catch(letPass);
  if (!warning?.reason || state.view.revision !== revision) return false;
  refuse(move);
  update({ hinted: [], marks: { wrong: piecesOf(move), ringed: warning.cards } });
  const accept = () => inTurn(() => state.view.revision === revision && send(move));
  say(warning.reason, { label: tr("Play anyway"), accept });
  return true;
}

/** @param {string} move */
async function play(move) {
  select(undefined);
  const isLegal = onTable().board.legal.includes(move);
  if (!isLegal) refuse(move);
  if (state.playback) return playInPuzzle(move);
  if (isLegal && state.settings.warn_of_stranding && (await isHeldBack(move))) return;
  await send(move);
}

/** @param {string[]} cards */
function removal(cards) {
  return cards.toSorted().join("+");
}

/** @param {string} card */
async function chooseNow(card) {
  const { selected: first, layout, settings } = state;
  const { game, board } = onTable();
  const spot = layout.spots.get(card);
  if (!spot?.name) return;
  const partners = partnersOf(card);
  if (first === card) {
    select(undefined);
    say("");
    announce(tr("{card} put back.", { card: spoken(asKnown(card)) }));
  } else if (board.legal.includes(card) || (!first && !spot.playable)) {
    await play(card);
  } else if (settings.one_tap && partners.length === 1) {
    await play(removal([card, ...partners]));
  } else if (!first) {
    select(card);
    say(`${game.rules.needs[card[0]]}.`);
    announce(tr("{card} selected.", { card: spoken(asKnown(card)) }));
  } else {
    try {
      await play(removal([first, card]));
    } catch (refusal) {
      if (!partners.includes(first)) select(spot.playable ? card : first);
      throw refusal;
    }
  }
}

/** Select a card, pair it with the selected one, or take a King. @param {string} card */
export function choose(card) {
  return inTurn(() => chooseNow(card));
}

/** Choose a playable card of a rank: a partner of the selected card, or else the next in turn. @param {string} rank */
export function chooseRank(rank) {
  return inTurn(() => {
    const { selected = "", layout } = state;
    const cards = [...layout.spots]
      .filter(([card, spot]) => spot.playable && card[0] === rank)
      .map(([card]) => card);
    const partner = cards.find((card) => partnersOf(selected).includes(card));
    const card = partner ?? cards[(cards.indexOf(selected) + 1) % cards.length];
    if (!card) return say(tr("No {rank} is available.", { rank: spoken(rank) }));
    if (!partner && card !== selected) select(undefined);
    elements.get(card)?.focus();
    return chooseNow(card);
  });
}

/** Remove these cards together. @param {string[]} cards */
export function take(cards) {
  return inTurn(() => play(removal(cards)));
}

export function turnStock() {
  return inTurn(() => play(onTable().board.turn ?? "draw"));
}

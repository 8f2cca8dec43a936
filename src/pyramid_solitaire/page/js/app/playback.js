// Stepping through a line of play on the table: a review, a solution, or a puzzle.

import { piecesOf } from "../base/words.js";
import { run } from "./commands.js";
import { moveMs } from "./settings.js";
import { state, UNMARKED, update } from "./store.js";

/**
 * Plain data, so that it can be kept over a reload.
 * @typedef {object} Replay
 * @property {{id: string, rules: RulesView, deal: DealLabel}} game
 * @property {string} title
 * @property {string} summary
 * @property {Board[]} frames one for the deal and one after each move
 * @property {number} start the frame to open at
 * @property {number} [first] the earliest frame that may be shown
 * @property {number} [lostAt] the last frame from which the game could be won
 * @property {string[]} [ringed] the cards that the summary is about, in the frame that it opens at
 * @property {boolean} [isOwn] true if the frames are the player's moves, and so are not advice
 * @property {boolean} [runs] whether it starts playing by itself
 * @property {{label: string, summary: string, frames: Board[], start: number}} [other] a better line
 * @property {import("./commands.js").Command} [returnsTo] the screen that closing it opens
 * @property {Board["tableau"]} [centre] the cards to keep in the middle of the table
 * @property {object} [puzzle] how far one has got; the player then moves the cards of its one frame
 */

/** @typedef {{replay: Replay, frames: Board[], index: number, running: boolean}} Playback */

let timer = 0;

/** At the losing move, wrong against right. @param {Playback} playback @returns {typeof state.marks} */
function marksAt({ replay, frames, index }) {
  const next = (/** @type {Board[]} */ line = []) => piecesOf(line[index + 1]?.last_move);
  const { lostAt, start, ringed, other } = replay;
  if (frames !== replay.frames) return index === lostAt ? { right: next(frames) } : {};
  if (index === lostAt) return { wrong: next(frames), right: next(other?.frames), ringed };
  return index === start && ringed?.length ? { ringed } : {};
}

/** @param {Playback | undefined} playback */
function showPlayback(playback) {
  clearTimeout(timer);
  if (playback?.running)
    timer = setTimeout(() => seek(playback.index + 1, true), 500 + 3 * moveMs());
  update({ ...UNMARKED, playback, marks: playback ? marksAt(playback) : {}, paused: false });
}

/**
 * @param {Replay} replay
 * @param {{index: number, switched: boolean}} [place] where it was left, and whether on the better line
 */
export function startPlayback(replay, place) {
  const { frames } = (place?.switched && replay.other) || replay;
  const index = place?.index ?? replay.start;
  const running = Boolean(replay.runs) && !place && index < frames.length - 1;
  showPlayback({ replay, frames, index, running });
}

/** Whether the table shows a line that the player can only step through. */
export function isWatching() {
  return Boolean(state.playback && !state.playback.replay.puzzle);
}

export function closePlayback() {
  if (state.playback) showPlayback(undefined);
}

/** Close it as the player does, going back to wherever it was opened from. */
export function leavePlayback() {
  const screen = state.playback?.replay.returnsTo;
  closePlayback();
  if (screen) run(screen);
}

/** Go to a frame. @param {number} to @param {boolean} runs whether to play on from there */
export function seek(to, runs = false) {
  if (!state.playback) return;
  const { replay, frames } = state.playback;
  const index = Math.max(replay.first ?? 0, Math.min(frames.length - 1, to));
  showPlayback({ replay, frames, index, running: runs && index < frames.length - 1 });
}

/** @param {number} by */
export function step(by) {
  if (state.playback) seek(state.playback.index + by);
}

export function playOrPause() {
  if (!state.playback) return;
  const { frames, index, running } = state.playback;
  seek(index === frames.length - 1 ? 0 : index, !running);
}

/** Swap between the line that was played and the better one. */
export function switchLine() {
  const replay = state.playback?.replay;
  if (!replay?.other) return;
  const frames = state.playback?.frames === replay.frames ? replay.other.frames : replay.frames;
  showPlayback({ replay, frames, index: replay.other.start, running: false });
}

/** A card on the table as the player knows it: its rank alone, if its suit was made up. @param {string} card */
export function asKnown(card) {
  return onTable().game.deal.suited ? card : card[0];
}

/** What the table shows: a frame of the playback, or else the game. */
export function onTable() {
  const { playback, view, expected } = state;
  if (playback) return { game: playback.replay.game, board: playback.frames[playback.index] };
  return { game: view, board: expected ?? view.board };
}

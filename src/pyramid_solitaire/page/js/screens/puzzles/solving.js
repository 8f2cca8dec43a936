// Playing one puzzle: judging the player's moves, making those between, and storing the result.

import { call, patience, sleep } from "../../app/api.js";
import { startPlayback } from "../../app/playback.js";
import { whileBusy } from "../../app/session.js";
import { moveMs } from "../../app/settings.js";
import { state, update } from "../../app/store.js";
import { cardsOf } from "../../base/words.js";
import { report } from "../../feedback/notices.js";
import { sound, vibrate } from "../../feedback/sound.js";
import { Unreachable } from "../../hosts/host.js";
import { shake } from "../../table/motion.js";

/**
 * Plain data, so that it is kept over a reload.
 * @typedef {object} Sitting
 * @property {PuzzleView} puzzle
 * @property {number} number of the puzzles since they were opened, from 1
 * @property {number} step of the puzzle's, that is on the table
 * @property {import("../../app/commands.js").Command} [returnsTo] the screen that it came from
 * @property {boolean} [solved] the result, once a mistake or the last answer has settled it
 * @property {RatingChange} [change] what the app made of that
 * @property {string} [wrong] the move that was last tried at this step
 * @property {boolean} [shown] whether this step's answer has been asked for
 */

/** A second tap on the stock this soon is half of a double tap, and no mistake. */
const DOUBLE_TAP_MS = 350;
const RETRY_MS = 1000;

let timer = 0;
let movedAt = 0;

export function sitting() {
  return /** @type {Sitting | undefined} */ (state.playback?.replay.puzzle);
}

/** @param {PuzzleStep} step */
export function isQuestion(step) {
  return Object.keys(step.wrong).length > 0;
}

/** Whether every move has been found, though the rest may still be playing out. @param {Sitting} now */
export function isFinished({ puzzle, step }) {
  return !puzzle.steps.slice(step).some(isQuestion);
}

/** @param {Sitting} now @returns {import("../../table/marks.js").Marks} */
function marksOf({ puzzle, step, wrong, shown }) {
  const { move, wrong: answers } = puzzle.steps[step];
  if (shown) return { right: move?.split("+") };
  return wrong ? { wrong: wrong.split("+"), ringed: answers[wrong].cards } : {};
}

/** Put a puzzle on the table, and play on up to its next question. @param {Sitting} now */
export function show(now) {
  const { puzzle, step, returnsTo } = now;
  const here = puzzle.steps[step];
  const game = { id: puzzle.ticket.id, rules: puzzle.rules, deal: puzzle.deal };
  const { title, task: summary } = puzzle;
  const [frames, centre] = [[here.board], puzzle.steps[0].board.tableau];
  startPlayback({ game, title, summary, frames, centre, start: 0, returnsTo, puzzle: now });
  update({ marks: marksOf(now) });
  clearTimeout(timer);
  if (!here.move || isQuestion(here)) return;
  const pause = cardsOf(here.move).length ? 250 + 1.5 * moveMs() : 150 + moveMs();
  timer = setTimeout(() => sitting() === now && goOn(now), pause);
}

/** @param {Sitting} now */
function goOn(now) {
  movedAt = performance.now();
  show({ ...now, step: now.step + 1, wrong: undefined, shown: false });
}

/** Store a result, trying until the app answers. @param {Sitting} now */
export async function storeResult({ puzzle: { ticket }, solved, change }) {
  if (solved === undefined || change) return;
  for (;;) {
    try {
      const change = await call("puzzle_result", { ticket, solved }, { signal: patience() });
      const now = sitting();
      if (now?.puzzle.ticket.id === ticket.id) show({ ...now, change });
      else if (now) show({ ...now, puzzle: { ...now.puzzle, standing: change.standing } });
      return;
    } catch (error) {
      if (!(error instanceof Unreachable)) return report(error);
      await sleep(RETRY_MS);
    }
  }
}

/** The first result stands. @param {Sitting} now @param {boolean} solved @returns {Sitting} */
function settled(now, solved) {
  if (now.solved !== undefined) return now;
  whileBusy(storeResult({ ...now, solved }));
  return { ...now, solved };
}

/** @param {Sitting} now */
function answer(now) {
  const isLast = isFinished({ ...now, step: now.step + 1 });
  sound(isLast ? "won" : "match");
  vibrate(isLast ? "won" : "match");
  goOn(isLast ? settled(now, true) : now);
}

/** The move is not made, so that the cards which forbid it stay in view. @param {Sitting} now @param {string} move */
function refute(now, move) {
  show({ ...settled(now, false), wrong: move, shown: false });
  shake(cardsOf(move));
  sound("back");
  vibrate("refused");
}

/** An illegal move is no mistake. It goes to the app, whose refusal is thrown. @param {string} move */
export async function tryMove(move) {
  const now = sitting();
  if (!now) return;
  const { steps, ticket } = now.puzzle;
  const here = steps[now.step];
  if (!isQuestion(here)) return;
  if (move === here.move) return answer(now);
  if (!cardsOf(move).length && performance.now() - movedAt < DOUBLE_TAP_MS) return;
  if (move in here.wrong) return refute(now, move);
  const made = steps.slice(0, now.step).flatMap((step) => step.move ?? []);
  await call("puzzle_board", { ticket, moves: [...made, move] }, { signal: patience() });
}

/** Mark the right move, which counts as a miss. */
export function showAnswer() {
  const now = sitting();
  if (!now || !isQuestion(now.puzzle.steps[now.step])) return;
  show({ ...settled(now, false), wrong: undefined, shown: true });
}

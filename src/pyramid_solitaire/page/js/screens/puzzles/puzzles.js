// Opening puzzles, one after another. The next is made while this one is being solved.

import { call } from "../../app/api.js";
import { whileBusy } from "../../app/session.js";
import { state, subscribe } from "../../app/store.js";
import { tr } from "../../base/language.js";
import { explain, report, say } from "../../feedback/notices.js";
import { onPuzzleMove } from "../../input/moves.js";
import { mountPuzzlePanel } from "./panel.js";
import { show, sitting, storeResult, tryMove } from "./solving.js";

/** @typedef {import("./solving.js").Sitting} Sitting */

/** One puzzle in so many is a slip of the player's own, while any is due. */
const SLIP_EVERY = 3;
const SLOW_MS = 300;

/** The puzzle to follow one that is on the table. @type {{after: string, puzzle: Promise<PuzzleView>} | undefined} */
let ahead;
/** A new puzzle that was left unanswered, which comes up again so that none can be dodged. @type {Sitting | undefined} */
let unanswered;
let waiting = false;

/** Puzzles are of the game on the table, without its house rules. */
function gameInPlay() {
  return state.view.challenge ? "classic" : state.view.rules.name;
}

/** @param {Sitting} now @returns {PuzzleRequest} */
function requestAfter({ puzzle, number, returnsTo }) {
  if (puzzle.next_lesson) return { lesson: puzzle.next_lesson };
  const slip = returnsTo === "records" || (number + 1) % SLIP_EVERY === 0;
  return { game: gameInPlay(), slip, after: puzzle.ticket.code };
}

/** @param {Sitting} now */
function puzzleAfter(now) {
  const after = now.puzzle.ticket.id;
  if (ahead?.after !== after) {
    const made = { after, puzzle: call("puzzle", requestAfter(now), { quiet: true }) };
    made.puzzle.catch((error) => {
      if (ahead === made) ahead = undefined;
      explain(error);
    });
    ahead = made;
  }
  return ahead.puzzle;
}

/** @param {Sitting} now */
function begin(now) {
  show(now);
  puzzleAfter(now);
}

/**
 * Wait for a puzzle with the table in view. It is dropped if the player does something else.
 * @param {() => Promise<Sitting>} make
 */
async function beginWhenMade(make) {
  if (waiting) return;
  waiting = true;
  const place = () => [state.view.revision, state.playback?.replay.game.id].join();
  const asked = place();
  const slow = setTimeout(say, SLOW_MS, tr("Setting a puzzle…"));
  try {
    const made = await whileBusy(make());
    if (place() === asked) begin(made);
  } catch (error) {
    report(error);
  } finally {
    clearTimeout(slow);
    waiting = false;
  }
}

/** @param {PuzzleRequest} request @returns {Promise<Sitting>} */
async function firstSitting(request) {
  return { puzzle: await call("puzzle", request), number: 1, step: 0 };
}

function nextPuzzle() {
  const now = sitting();
  if (now?.solved === undefined) return;
  beginWhenMade(async () => {
    const puzzle = await puzzleAfter(now);
    const returnsTo = puzzle.ticket.origin === now.puzzle.ticket.origin ? now.returnsTo : undefined;
    // It may have been made before the last result was in.
    const { standing } = sitting()?.change ?? now.puzzle;
    return { puzzle: { ...puzzle, standing }, number: now.number + 1, step: 0, returnsTo };
  });
}

export function openPuzzles() {
  if (unanswered?.puzzle.rules.name === gameInPlay()) begin(unanswered);
  else beginWhenMade(() => firstSitting({ game: gameInPlay() }));
}

/**
 * Open a puzzle from a sheet, as the work of its `starter`. Throws the app's refusal.
 * @param {PuzzleRequest} request
 * @param {Sitting["returnsTo"]} returnsTo
 * @param {AbortSignal} [signal] calls it off
 */
export async function openPuzzle(request, returnsTo, signal) {
  const first = await firstSitting(request);
  if (!signal?.aborted) begin({ ...first, returnsTo });
  return true;
}

/** @param {string} day as YYYY-MM-DD @param {AbortSignal} [signal] */
export function openDailyPuzzle(day, signal) {
  return openPuzzle({ day }, "daily", signal);
}

/** The address keeps the link until it has been answered, so that a reload meanwhile is no loss. */
function followLink() {
  const forget = () => history.replaceState(history.state, "", location.pathname);
  beginWhenMade(() => firstSitting({ link: location.search }).finally(forget));
}

function noteUnanswered() {
  const now = sitting();
  if (now?.puzzle.ticket.origin === "seed") unanswered = now.solved === undefined ? now : undefined;
}

export function mountPuzzles() {
  onPuzzleMove(tryMove);
  mountPuzzlePanel(nextPuzzle);
  subscribe(["playback"], noteUnanswered);
  const reloaded = sitting();
  if (reloaded) {
    begin(reloaded);
    storeResult(reloaded);
  } else if (new URLSearchParams(location.search).has("puzzle")) followLink();
}

// Hint, the help that peeks, and reviews. None of them ever holds up a move.

import { tr } from "../base/language.js";
import { piecesOf } from "../base/words.js";
import { explain, report, say } from "../feedback/notices.js";
import { confirm } from "../screens/widgets/dialog.js";
import { call, Refusal, STALE } from "./api.js";
import { elapsed } from "./clock.js";
import { startPlayback } from "./playback.js";
import { adopt, inTurn } from "./session.js";
import { state, UNMARKED, update } from "./store.js";

/**
 * Ask the solver. There is no answer if the table changes meanwhile.
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Calls[Name]["request"]} request
 * @param {(text: string) => void} tell shows that there is no answer yet
 * @param {(error: unknown) => void} fail
 */
async function ask(name, request, tell = say, fail = report) {
  const { revision } = state.view;
  const unchanged = () => state.view.revision === revision;
  const slow = setTimeout(() => unchanged() && tell(tr("Thinking…")), 400);
  try {
    // A host that is still loading says so itself, of whatever the player has asked for.
    const onWait = () => clearTimeout(slow);
    const answer = await call(name, request, { onWait, quiet: tell !== say });
    const current = unchanged();
    if (answer && "view" in answer) adopt(answer.view, name);
    return current ? answer : undefined;
  } catch (error) {
    if (!(error instanceof Refusal && error.status === STALE)) fail(error);
  } finally {
    clearTimeout(slow);
  }
}

function position() {
  return { revision: state.view.revision, elapsed_ms: elapsed() };
}

/**
 * Ask about the table once the moves already made have been stored. Any selected card is put back.
 * @template {"hint" | `peek_${"verdict" | "move" | "solution" | "rewind"}`} Name
 * @param {Name} name
 */
async function askInTurn(name) {
  await inTurn(() => update({ selected: undefined }));
  return ask(name, position());
}

/** The shortest win of the deal that has just been won. Nothing is said if it cannot be had. */
export function fewestMoves() {
  return ask("fewest_moves", position(), () => {}, explain);
}

/** The verdict for the optional indicator. @param {(text: string) => void} tell */
export function outlook(tell) {
  return ask("peek_verdict", { ...position(), indicator: true }, tell);
}

/** @param {string | null | undefined} move @param {string} message @param {string[]} [ringed] */
function point(move, message, ringed) {
  update({ ...UNMARKED, hinted: piecesOf(move), marks: ringed ? { ringed } : {}, message });
}

export async function showHint() {
  const hint = await askInTurn("hint");
  if (hint) point(hint.move, hint.reason, hint.cards);
}

/** Say whether the game can be won, and offer the next thing that the player would ask. */
export async function showVerdict() {
  const peek = await askInTurn("peek_verdict");
  if (!peek) return;
  const offers = {
    winnable: { label: tr("Show a move"), accept: showWinningMove },
    unwinnable: peek.view.board.moves ? { label: tr("Go back"), accept: rewind } : undefined,
    unknown: undefined,
  };
  say(peek.message, offers[peek.verdict]);
}

async function showWinningMove() {
  const peek = await askInTurn("peek_move");
  if (peek) point(peek.move, peek.message);
}

async function rewind() {
  const peek = await askInTurn("peek_rewind");
  if (peek) say(peek.message);
}

/** Play the solution, or review a game that has none. */
export async function watchSolution() {
  const peek = await askInTurn("peek_solution");
  if (!peek) return;
  const { view, verdict, frames, message } = peek;
  const first = view.board.moves;
  if (!frames || frames.length <= first + 1) {
    return verdict === "unwinnable" ? reviewGame(view.id) : say(message);
  }
  const title = tr("The solution");
  startPlayback({ game: view, title, summary: message, frames, first, start: first, runs: true });
}

/** @param {string} game its id @param {boolean} recorded what the records show of it, and not the attempt on the table */
export async function reviewGame(game, recorded = false) {
  await inTurn(() => {});
  const review = await ask("review", { game, recorded });
  if (!review) return;
  const { title, summary, frames, branch, better_label, better_summary, better_frames } = review;
  const better = { label: better_label, summary: better_summary, frames: better_frames };
  startPlayback({
    game: review,
    title,
    summary,
    frames,
    start: branch,
    ringed: review.cards,
    isOwn: true,
    lostAt: review.lost_at_branch ? branch : undefined,
    other: better_frames.length ? { ...better, start: branch } : undefined,
  });
}

/** Whether the player accepts that the game will be marked assisted, if it would be. @param {string} title @param {string} yes */
async function mayPeek(title, yes) {
  const warning = tr(
    "This looks at every card, so the game will be marked assisted. A win would count, but set no record.",
  );
  return !state.view.peek_marks || confirm(title, warning, yes, tr("Cancel"));
}

/** The same for going on with a stuck game, whose review cost nothing. */
export async function mayPlayOn() {
  const warning = tr(
    "You have seen the review, so the game will be marked assisted. A win would count, but set no record.",
  );
  return !state.view.reviewed || confirm(tr("Play on?"), warning, tr("Play on"), tr("Cancel"));
}

export async function reviewTable() {
  const isStuck = state.view.board.status === "stuck";
  if (isStuck || (await mayPeek(tr("Review this game?"), tr("Review it"))))
    await reviewGame(state.view.id);
}

export async function retry() {
  if (await mayPeek(tr("Go back to the last winnable move?"), tr("Go back"))) await rewind();
}

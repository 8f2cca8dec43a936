// Beside a puzzle: the rating and run, the stock and waste in order, and what the last move came to.

import { asKnown, leavePlayback } from "../../app/playback.js";
import { state, subscribe } from "../../app/store.js";
import { button, byId, fill, h } from "../../base/dom.js";
import { icon, iconButton } from "../../base/icons.js";
import { tr, trc } from "../../base/language.js";
import { cardsOf, listed, printed } from "../../base/words.js";
import { describeTable } from "../../feedback/narration.js";
import { announce } from "../../feedback/notices.js";
import { topDialog } from "../../input/presses.js";
import { focusTable } from "../../table/marks.js";
import { stockAndWaste } from "../../table/strip.js";
import { shareCards } from "../share.js";
import { isFinished, isQuestion, showAnswer, sitting } from "./solving.js";

/** @typedef {import("./solving.js").Sitting} Sitting */
/** @typedef {{tone?: "good" | "bad", lead?: string, text: string}} Verdict */

/** @param {string} move */
function direction(move) {
  if (move === "draw") return tr("Draw from the stock.");
  if (move === "recycle") return tr("Recycle the waste.");
  return tr("Take {cards}.", { cards: listed(cardsOf(move).map(asKnown).map(printed)) });
}

/** @param {Sitting} now @returns {Verdict} */
function verdictOf(now) {
  const { puzzle, step, solved, wrong, shown } = now;
  const here = puzzle.steps[step];
  if (isFinished(now)) {
    const rating = String(puzzle.ticket.rating);
    const text = puzzle.rated
      ? tr("This puzzle is rated {rating}.", { rating })
      : tr("That keeps the win.");
    return solved
      ? { tone: "good", lead: tr("Solved!"), text }
      : { lead: tr("That is the way"), text };
  }
  if (shown) return { lead: tr("The answer"), text: direction(here.move ?? "") };
  if (wrong) {
    const { title, reason } = here.wrong[wrong];
    return { tone: "bad", lead: title ?? tr("That loses"), text: reason };
  }
  if (!step) return { lead: tr("Your move"), text: puzzle.task };
  const text = isQuestion(here) ? tr("Again only one move wins. Find it.") : tr("Playing on…");
  return { tone: "good", lead: trc("correct", "Right"), text };
}

/** @param {Sitting} now */
function standingOf({ puzzle, change }) {
  const { rating, run } = change?.standing ?? puzzle.standing;
  const points = change?.points ?? 0;
  const sign = points > 0 ? "+" : "−";
  const gain = h("small", { class: points > 0 ? "good" : "bad" }, `${sign}${Math.abs(points)}`);
  return [
    h("div", {}, h("dt", {}, tr("Rating")), h("dd", {}, `${rating}`, points !== 0 && gain)),
    h("div", {}, h("dt", {}, trc("puzzles solved in a row", "Run")), h("dd", {}, `${run}`)),
  ];
}

/** @param {Sitting} now */
function subtitleOf({ puzzle: { rules, steps, rated }, step }) {
  const { pass } = steps[step].board;
  const passes =
    pass === rules.passes
      ? tr("Last pass")
      : tr("Pass {pass} of {passes}", { pass, passes: rules.passes ?? 0 });
  const hasPasses = rules.wastes > 0 && rules.passes !== null;
  // Every card of a puzzle is face up, so a title's "(face down)" would be untrue.
  const isTurnedUp = state.setup.games.some((game) => game.name === rules.name && game.face_down);
  const title = isTurnedUp ? rules.title.replace(/\(.*?\) /, "") : rules.title;
  return [title, hasPasses && passes, !rated && tr("Not rated")].filter(Boolean).join(" · ");
}

/** @param {Sitting} now */
function pilesOf({ puzzle: { steps }, step }) {
  const { stock, wastes } = steps[0].board;
  return stock + wastes.flat().length > 0 && stockAndWaste(steps[step].board);
}

function shareIt() {
  const now = sitting();
  if (now) shareCards(tr("Share this puzzle"), now.puzzle.sharing, true);
}

/** @param {() => unknown} onNext */
function listenToKeys(onNext) {
  document.addEventListener("keydown", ({ key, repeat, ctrlKey, metaKey, altKey }) => {
    const isTaken = repeat || ctrlKey || metaKey || altKey || topDialog();
    if (isTaken || !state.settings.shortcuts) return;
    if (key.toLowerCase() === "h") showAnswer();
    if (key.toLowerCase() === "n") onNext();
  });
}

/** @param {() => unknown} onNext */
export function mountPuzzlePanel(onNext) {
  const title = h("h2", { id: "puzzle-title" });
  const subtitle = h("p", { class: "quiet" });
  const standing = h("dl");
  const piles = h("div", { class: "piles" });
  const verdict = h("p", { role: "status" });
  const reveal = button([icon("hint"), tr("Show me")], showAnswer, { title: tr("Show me (H)") });
  const next = button([tr("Next"), icon("next")], onNext, { title: tr("Next (N)") });
  const close = iconButton("close", tr("Leave the puzzle"), leavePlayback, "plain");
  const panel = h(
    "section",
    { id: "puzzle", "aria-labelledby": title.id, hidden: true },
    h("div", { class: "top" }, h("div", {}, title, subtitle), standing, close),
    piles,
    verdict,
    h("div", { class: "actions" }, iconButton("share", tr("Share"), shareIt), reveal, next),
  );

  /** @param {Sitting} now */
  function draw(now) {
    const { tone = "", lead, text } = verdictOf(now);
    title.textContent = now.puzzle.title;
    subtitle.textContent = subtitleOf(now);
    fill(standing, ...standingOf(now));
    standing.hidden = now.puzzle.ticket.origin === "lesson";
    fill(piles, pilesOf(now));
    // The same words are not read out twice.
    if (verdict.textContent !== `${lead} ${text}`) {
      fill(verdict, h("strong", { class: tone }, lead), " ", text);
    }
    reveal.disabled = isFinished(now);
    next.disabled = now.solved === undefined;
    next.classList.toggle("primary", isFinished(now));
  }

  /** @param {Sitting} now @param {Sitting} [before] */
  function moveFocus(now, before) {
    const isNew = before?.puzzle.ticket.id !== now.puzzle.ticket.id;
    const here = now.puzzle.steps[now.step];
    if (isQuestion(here) && (isNew || before.step !== now.step))
      announce(describeTable(here.board));
    if (topDialog()) return;
    if (isNew) focusTable();
    else if (isFinished(now) && !isFinished(before)) next.focus();
  }

  /** @type {Sitting | undefined} */
  let drawn;
  function follow() {
    const [before, now] = [drawn, sitting()];
    drawn = now;
    panel.hidden = !now;
    if (!now) return;
    draw(now);
    // The table may still be drawing, and would take the focus back.
    queueMicrotask(() => moveFocus(now, before));
  }

  byId("playback").after(panel);
  listenToKeys(onNext);
  subscribe(["playback"], follow);
}

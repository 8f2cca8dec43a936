// What each ending says, and the ways on that the bar of controls lacks.

import { fewestMoves, retry } from "../app/advice.js";
import { commandButton } from "../app/commands.js";
import { giveUpBoard, nextBoard, tryChallengeAgain } from "../app/starting.js";
import { state } from "../app/store.js";
import { button, h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { amount, tr, trn } from "../base/language.js";
import { duration } from "../base/words.js";
import { dailyFeat, dailyWays, ownGameButton } from "./daily.js";
import { signed } from "./heading.js";

/** @typedef {import("../base/dom.js").Child} Child */

/** @param {...([string, string] | false)} figures each a name and its value */
function figureRow(...figures) {
  const tiles = figures.map(
    (figure) => figure && h("div", {}, h("dt", {}, figure[0]), h("dd", {}, figure[1])),
  );
  return h("dl", { class: "figure-row" }, ...tiles);
}

/** @param {...Child} buttons */
function ways(...buttons) {
  return h("div", { class: "ways" }, ...buttons);
}

/** @param {View} view */
function parLine({ board, par_total }) {
  if (board.par_score === null) return undefined;
  const games = par_total?.games ?? 0;
  const score = signed(board.par_score);
  if (!par_total || games < 2) return h("p", {}, tr("Par score {score}.", { score }));
  const totals = { score, total: signed(par_total.total) };
  return h(
    "p",
    {},
    trn(
      "Par score {score}; {total} over {count} game.",
      "Par score {score}; {total} over {count} games.",
      games,
      totals,
    ),
  );
}

/** @param {number} moves @param {FewestMoves} fewest */
function againstFewest(moves, { moves: fewest, proven }) {
  if (fewest >= moves) {
    return proven
      ? tr("Perfect: that is the fewest possible.")
      : tr("The solver found no shorter win.");
  }
  return proven
    ? trn("The fewest possible is {count} move.", "The fewest possible is {count} moves.", fewest)
    : trn("It can be won in {count} move.", "It can be won in {count} moves.", fewest);
}

/** The win's length against the fewest possible, filled in when the solver knows. @param {number} moves */
function comparison(moves) {
  const line = h("p", { class: "comparison", role: "status" }, tr("Looking for the shortest win…"));
  fewestMoves().then((fewest) => {
    line.textContent = fewest ? againstFewest(moves, fewest) : "";
  });
  return line;
}

/** @param {View} view */
function feats(view) {
  const [records, { streak }] = [view.win?.records ?? [], view.daily];
  const items = [
    ...records.map((record) => h("li", {}, icon("star"), record)),
    dailyFeat(view),
    streak > 0 &&
      h(
        "li",
        {},
        icon("streak"),
        trn("Daily streak: {count} day", "Daily streak: {count} days", streak),
      ),
  ].filter(Boolean);
  return items.length > 0 && h("ul", { class: "feats" }, ...items);
}

/** @param {View} view */
function won(view) {
  const { board, assisted, win } = view;
  const { hide_points, hide_clock } = state.settings;
  return [
    figureRow(
      [tr("Moves"), String(board.moves)],
      !hide_clock && [tr("Time"), duration(win?.elapsed_ms ?? view.elapsed_ms)],
      !hide_points && [tr("Points"), amount(board.points)],
    ),
    h(
      "div",
      { class: "lines" },
      comparison(board.moves),
      parLine(view),
      assisted && h("p", {}, tr("Assisted, so it sets no record.")),
    ),
    feats(view),
    ways(
      commandButton("review", tr("Review")),
      commandButton("share", tr("Share")),
      ...dailyWays(view),
    ),
  ];
}

/** @param {View} view */
function stuck(view) {
  const { board, challenge } = view;
  const why = board.why_stuck ?? trn("{count} card left.", "{count} cards left.", board.cards_left);
  return [
    h("div", { class: "lines" }, h("p", {}, why), parLine(view)),
    ways(
      challenge
        ? button(tr("Give up board"), giveUpBoard)
        : board.moves > 0 && button(tr("Retry from the last winnable move"), retry),
      commandButton("review", tr("Review"), "primary"),
    ),
  ];
}

/** @param {(challenge: ChallengeView, view: View) => Child[]} content */
const ofChallenge = (content) => (/** @type {View} */ view) =>
  view.challenge ? content(view.challenge, view) : [];

/** @param {string} text */
const lines = (text) => h("div", { class: "lines" }, h("p", {}, text));

/** @type {Record<import("./outcome.js").OutcomeKind, (view: View) => Child[]>} */
export const ENDINGS = {
  won,
  stuck,
  cleared: ofChallenge((challenge) => [
    lines(
      trn(
        "{progress} so far, with {count} deal left. The next board is free.",
        "{progress} so far, with {count} deals left. The next board is free.",
        challenge.deals_left,
        { progress: challenge.progress },
      ),
    ),
    ways(
      commandButton("review", tr("Review")),
      button(tr("Next board"), nextBoard, { class: "primary" }),
    ),
  ]),
  "challenge-won": ofChallenge((challenge, view) => [
    h("p", { class: "lines" }, challenge.title),
    figureRow(
      [tr("Boards"), String(challenge.board)],
      [tr("Deals left"), String(challenge.deals_left)],
      !state.settings.hide_clock && [tr("Time"), duration(view.elapsed_ms)],
    ),
    challenge.day && feats(view),
    ways(commandButton("share", tr("Share")), ...dailyWays(view)),
  ]),
  "challenge-lost": ofChallenge((challenge) => [
    lines(
      tr("You reached {progress}. Another try has the same boards.", {
        progress: challenge.progress,
      }),
    ),
    ways(
      challenge.day && ownGameButton(),
      button(tr("Try again"), tryChallengeAgain),
      commandButton("review", tr("Review"), "primary"),
    ),
  ]),
};

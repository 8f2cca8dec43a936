// What each ending says, and the ways on that the bar of controls lacks.

import { fewestMoves, retry } from "../app/advice.js";
import { commandButton } from "../app/commands.js";
import { giveUpBoard, nextBoard, tryChallengeAgain } from "../app/starting.js";
import { state } from "../app/store.js";
import { button, h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { counted, duration } from "../base/words.js";
import { dailyFeat, dailyWays, ownGameButton } from "./daily.js";
import { dealsLeft, signed } from "./heading.js";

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
  const total = par_total && games > 1 && `; ${signed(par_total.total)} over ${games} games`;
  return h("p", {}, `Par score ${signed(board.par_score)}${total || ""}.`);
}

/** The win's length against the fewest possible, filled in when the solver knows. @param {number} moves */
function comparison(moves) {
  const line = h("p", { class: "comparison", role: "status" }, "Looking for the shortest win…");
  fewestMoves().then((fewest) => {
    if (!fewest) line.textContent = "";
    else if (fewest.moves < moves) {
      const what = fewest.proven ? "The fewest possible is" : "It can be won in";
      line.textContent = `${what} ${counted(fewest.moves, "move")}.`;
    } else if (fewest.proven) line.textContent = "Perfect: that is the fewest possible.";
    else line.textContent = "The solver found no shorter win.";
  });
  return line;
}

/** @param {View} view */
function feats(view) {
  const [records, { streak }] = [view.win?.records ?? [], view.daily];
  const items = [
    ...records.map((record) => h("li", {}, icon("star"), record)),
    dailyFeat(view),
    streak > 0 && h("li", {}, icon("streak"), `Daily streak: ${counted(streak, "day")}`),
  ].filter(Boolean);
  return items.length > 0 && h("ul", { class: "feats" }, ...items);
}

/** @param {View} view */
function won(view) {
  const { board, assisted, win } = view;
  const { hide_points, hide_clock } = state.settings;
  return [
    figureRow(
      ["Moves", String(board.moves)],
      !hide_clock && ["Time", duration(win?.elapsed_ms ?? view.elapsed_ms)],
      !hide_points && ["Points", board.points.toLocaleString("en")],
    ),
    h(
      "div",
      { class: "lines" },
      comparison(board.moves),
      parLine(view),
      assisted && h("p", {}, "Assisted, so it sets no record."),
    ),
    feats(view),
    ways(commandButton("review", "Review"), commandButton("share", "Share"), ...dailyWays(view)),
  ];
}

/** @param {View} view */
function stuck(view) {
  const { board, challenge } = view;
  const why = board.why_stuck ?? `${counted(board.cards_left, "card")} left.`;
  return [
    h("div", { class: "lines" }, h("p", {}, why), parLine(view)),
    ways(
      challenge
        ? button("Give up board", giveUpBoard)
        : board.moves > 0 && button("Retry from the last winnable move", retry),
      commandButton("review", "Review", "primary"),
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
    lines(`${challenge.progress} so far, with ${dealsLeft(challenge)}. The next board is free.`),
    ways(commandButton("review", "Review"), button("Next board", nextBoard, { class: "primary" })),
  ]),
  "challenge-won": ofChallenge((challenge, view) => [
    h("p", { class: "lines" }, `${challenge.title}.`),
    figureRow(
      ["Boards", String(challenge.board)],
      ["Deals left", String(challenge.deals_left)],
      !state.settings.hide_clock && ["Time", duration(view.elapsed_ms)],
    ),
    challenge.day && feats(view),
    ways(commandButton("share", "Share"), ...dailyWays(view)),
  ]),
  "challenge-lost": ofChallenge((challenge) => [
    lines(`You reached ${challenge.progress}. Another try has the same boards.`),
    ways(
      challenge.day && ownGameButton(),
      button("Try again", tryChallengeAgain),
      commandButton("review", "Review", "primary"),
    ),
  ]),
};

// A row for each thing to play on a day. The rows stay put while their words arrive.

import { TASKS } from "../../app/dailies.js";
import { state } from "../../app/store.js";
import { button, fill, h, set } from "../../base/dom.js";
import { icon } from "../../base/icons.js";
import { tr, trc } from "../../base/language.js";
import { LEVELS, SOURCES } from "../../base/words.js";
import { gameNamed } from "../widgets/fields.js";

/** @typedef {DailyChallenge["result"]} Result */

const VERBS = {
  waiting: trc("a game", "Play"),
  playing: tr("Resume"),
  tried: tr("Try again"),
  won: tr("Won"),
};
const CHALLENGES = {
  easy: tr("Easy challenge"),
  medium: tr("Medium challenge"),
  hard: tr("Hard challenge"),
};

/** @param {() => unknown} play */
function row(play) {
  const element = button("", play, { class: "item" });
  /**
   * @param {import("../../base/icons.js").IconName} picture
   * @param {string} title @param {string} note @param {Result} result
   */
  function show(picture, title, note, result) {
    set(element, { "data-result": result });
    fill(
      element,
      h("span", { class: "task-icon" }, icon(result === "won" ? "tick" : picture)),
      h("span", {}, h("strong", {}, title), h("span", { class: "quiet" }, note)),
      h("span", { class: "verb" }, VERBS[result]),
    );
  }
  return { element, show };
}

/**
 * @param {object} actions
 * @param {(task: import("../../app/dailies.js").Task) => unknown} actions.play
 * @param {(name: string) => unknown} actions.choose another game for the deal
 * @param {() => unknown} actions.solve the day's puzzle
 */
export function taskList({ play, choose, solve }) {
  const puzzle = row(solve);
  const [deal, ...levels] = TASKS.map((task) => row(() => play(task)));
  const options = state.setup.games.map(({ name, title }) => h("option", { value: name }, title));
  const games = h(
    "select",
    { "aria-label": tr("Game"), title: tr("Play it in another game") },
    ...options,
  );
  games.addEventListener("change", () => choose(games.value));
  const element = h(
    "section",
    { class: "rows tasks" },
    h(
      "div",
      { class: "days-deal" },
      deal.element,
      h("span", {}, icon("choose"), icon("next"), games),
    ),
    h("div", { class: "rows challenges" }, ...levels.map((each) => each.element)),
    h("p", { class: "quiet" }, tr("Challenges use Open Stock rules.")),
    puzzle.element,
  );

  /**
   * @param {string} game @param {Result[]} results of the four tasks, the deal's in any game
   * @param {DayView} [about] @param {DailyChallenges} [challenges]
   */
  function show(game, results, about, challenges) {
    games.value = game;
    const note = [gameNamed(game).title, about?.difficulty && SOURCES[about.difficulty]];
    deal.show(
      "daily",
      tr("The day's deal"),
      note.filter(Boolean).join(" · "),
      about?.deal ?? "waiting",
    );
    /** @type {Level[]} */ (Object.keys(LEVELS)).forEach((level, index) => {
      const { kind, title } = challenges?.challenges[index] ?? { kind: "challenge", title: "…" };
      levels[index].show(kind, CHALLENGES[level], title, results[index + 1]);
    });
    puzzle.show(
      "puzzles",
      tr("Puzzle of the day"),
      tr("Only one move wins"),
      about?.puzzle ?? "waiting",
    );
  }
  return { element, show };
}

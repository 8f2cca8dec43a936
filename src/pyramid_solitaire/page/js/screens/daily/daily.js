// A day's progress and its month's badge; its deal, challenges and puzzle; and the calendar.

import { call } from "../../app/api.js";
import { gameFor, playTask, TASKS, wonOn } from "../../app/dailies.js";
import { change } from "../../app/session.js";
import { state } from "../../app/store.js";
import { button, h } from "../../base/dom.js";
import { icon } from "../../base/icons.js";
import { tr } from "../../base/language.js";
import { openDailyPuzzle } from "../puzzles/puzzles.js";
import { shareDay } from "../share.js";
import { openDialog, whileOpen } from "../widgets/dialog.js";
import { starter } from "../widgets/starter.js";
import { dayPicker, resultsOf } from "./calendar.js";
import { dayProgress } from "./progress.js";
import { taskList } from "./tasks.js";

export function openDaily() {
  /** Undefined stands for today, whichever day that has become. @type {string | undefined} */
  let picked;
  /** The game of the day's deal, if the player has chosen it here. @type {string | undefined} */
  let chosen;
  /** @type {Calendar | undefined} */
  let calendar;
  /** @type {DayView | undefined} */
  let about;
  /** @type {DailyChallenges | undefined} */
  let challenges;

  const today = () => calendar?.today ?? state.view.daily.day;
  const day = () => picked ?? today();
  const game = () => chosen ?? about?.game ?? gameFor(state.view, day());
  /** The screen may have been open since before midnight. */
  const dayToPlay = async () => picked ?? (await call("game")).daily.day;

  const { element: reports, start, trouble } = starter();
  const progress = dayProgress();
  const picker = dayPicker(pickDay);
  const tasks = taskList({
    play: (task) =>
      start(tr("Dealing…"), async (signal) => {
        // Only the records know which game another day's deal is in.
        if (picked && !about) await loadDay();
        return playTask(await dayToPlay(), task, game(), signal);
      }),
    solve: () =>
      start(tr("Setting a puzzle…"), async (signal) => openDailyPuzzle(await dayToPlay(), signal)),
    choose(name) {
      [chosen, about] = [name, undefined];
      draw();
      trouble.attempt(loadDay);
    },
  });
  const share = button([icon("share"), tr("Share")], () => about && shareDay(about.sharing));
  const leave = () => start(tr("Dealing…"), (signal) => change("leave_daily", {}, signal));
  const back = button(tr("Back to my game"), leave, { hidden: !state.view.deal.day });
  const retry = button(tr("Try again"), load, { hidden: true });

  function draw() {
    const won = wonOn(state.view, day());
    const recorded = resultsOf(calendar?.played[day()]);
    const results = TASKS.map((task, index) => (won.includes(task) ? "won" : recorded[index]));
    const streak = calendar?.streak ?? state.view.daily.streak;
    progress.show(day(), !picked, results, streak, calendar);
    tasks.show(game(), results, about, challenges);
    share.disabled = !about;
    if (calendar) picker.show(calendar, day());
  }

  /** @param {string} wanted */
  function pickDay(wanted) {
    if (wanted !== day()) {
      [chosen, about, challenges] = [undefined, undefined, undefined];
      picked = wanted === today() ? undefined : wanted;
      draw();
      load();
    }
    progress.focus();
  }

  async function loadDay() {
    const choice = chosen;
    const answer = await call("day", { day: day(), name: game(), chosen: Boolean(choice) });
    if (answer.day !== day() || choice !== chosen) return;
    about = answer;
    draw();
  }

  async function loadChallenges() {
    const answer = await call("challenges", { day: day() });
    if (answer.day !== day()) return;
    challenges = answer;
    draw();
  }

  async function load() {
    retry.hidden = true;
    await trouble.attempt(async () => {
      calendar = await call("calendar", { name: game() });
      draw();
      await Promise.all([loadDay(), loadChallenges()]);
    });
    retry.hidden = !trouble.element.textContent;
  }

  const dialog = openDialog(tr("Daily"), [progress.element, tasks.element, picker.element], {
    size: "wide",
    style: "columns growing daily",
    foot: [reports, h("div", { class: "answers" }, retry, back, share)],
  });
  whileOpen(dialog, ["view"], ({ view }) => {
    if (JSON.stringify(view.daily) !== JSON.stringify(state.view.daily)) load();
  });
  draw();
  load();
}

// A day's four wins: how many are had, which comes next, and the way back to the player's own game.

import { change } from "./session.js";
import { state } from "./store.js";

/** @typedef {DayProgress["won"][number]} Task */

/** In the order in which they are offered. @type {Task[]} */
export const TASKS = ["deal", "easy", "medium", "hard"];

/** On the site the table can be a win ahead of the records. @param {View} view @param {string} day */
export function wonOn({ daily, deal, challenge, win }, day) {
  const recorded = daily.progress[day]?.won ?? [];
  const onTheTable = challenge ? challenge.status === "won" && challenge.level : win && "deal";
  return TASKS.filter(
    (task) => recorded.includes(task) || (deal.day === day && task === onTheTable),
  );
}

/** The game in which a day's deal was taken up, or else the player's own. @param {View} view @param {string} day */
export function gameFor({ daily, deal, challenge, rules }, day) {
  if (deal.day === day && !challenge) return rules.name;
  return daily.progress[day]?.game ?? (deal.day && daily.own_rules?.name) ?? rules.name;
}

/** What is still to win on the day of the daily on the table. @param {View} view @param {string} day */
export function nextTask(view, day) {
  const won = wonOn(view, day);
  const after = TASKS.indexOf(view.challenge?.level ?? "deal") + 1;
  return [...TASKS.slice(after), ...TASKS].find((task) => !won.includes(task));
}

/** Begin or resume a task. @param {string} day @param {Task} task @param {string} name the deal's game @param {AbortSignal} signal */
export function playTask(day, task, name, signal) {
  if (task === "deal") return change("new", { rules: { name }, deal: { day } }, signal);
  return change("start_challenge", { daily: { day, level: task } }, signal);
}

/** The rules of a New deal. A daily challenge's are not the player's choice, so they do not last. */
export function rulesToGoOn() {
  const { challenge, daily, rules } = state.view;
  return (challenge?.day && daily.own_rules) || rules.choice;
}

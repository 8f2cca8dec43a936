// The day's progress around the table: its chip, and the ways on from a daily that has ended.

import { run } from "../app/commands.js";
import { gameFor, nextTask, playTask, TASKS, wonOn } from "../app/dailies.js";
import { change, inTurn } from "../app/session.js";
import { state } from "../app/store.js";
import { button, fill, h, set } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { tr } from "../base/language.js";
import { shortDay } from "../base/words.js";

const NEXT = {
  deal: tr("Next: the day's deal"),
  easy: tr("Next: easy challenge"),
  medium: tr("Next: medium challenge"),
  hard: tr("Next: hard challenge"),
};

export const dailyChip = button("", () => run("daily"), { id: "daily-chip" });

export function drawDailyChip() {
  const won = wonOn(state.view, state.view.daily.day).length;
  dailyChip.hidden = won === TASKS.length || Boolean(state.playback);
  const count = `${won}/${TASKS.length}`;
  const label = tr("Daily: {count} won", { count });
  if (dailyChip.title === label) return;
  set(dailyChip, { "aria-label": label, title: label });
  fill(dailyChip, h("span", {}, icon("daily"), count));
}

/** An item for an ending's list of feats, if it is a daily's. @param {View} view */
export function dailyFeat(view) {
  const { day } = view.deal;
  if (!day) return undefined;
  const values = { won: wonOn(view, day).length, all: TASKS.length, date: shortDay(day) };
  const words =
    day === view.daily.day
      ? tr("{won} of {all} won today", values)
      : tr("{won} of {all} won for {date}", values);
  return h("li", {}, icon("daily"), words);
}

/**
 * A button that leaves the game on the table: a second click finds it gone.
 * @param {string} label @param {(signal: AbortSignal) => Promise<boolean>} leave
 */
function wayOn(label, leave, style = "") {
  const { id } = state.view;
  const onclick = () => inTurn(() => state.view.id === id && leave(new AbortController().signal));
  return button(label, onclick, { class: style });
}

export function ownGameButton(style = "") {
  return wayOn(tr("Back to my game"), (signal) => change("leave_daily", {}, signal), style);
}

/** The ways on from a win, if it is a daily's. @param {View} view */
export function dailyWays(view) {
  const { day } = view.deal;
  if (!day) return [];
  // A friend's link can be a day ahead, but the rest of that day has yet to open here.
  const next = day <= view.daily.day && nextTask(view, day);
  if (!next) return [ownGameButton("primary")];
  const play = (/** @type {AbortSignal} */ signal) =>
    playTask(day, next, gameFor(view, day), signal);
  return [ownGameButton(), wayOn(NEXT[next], play, "primary")];
}

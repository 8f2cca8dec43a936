// The game's name, its deal, the counters, today's chip, and a challenge's goal.

import { elapsed } from "../app/clock.js";
import { run } from "../app/commands.js";
import { onTable } from "../app/playback.js";
import { state, subscribe } from "../app/store.js";
import { byId, fill, h, set } from "../base/dom.js";
import { iconButton } from "../base/icons.js";
import { amount, tr, trn } from "../base/language.js";
import { dealMarks, dealName, duration } from "../base/words.js";
import { dailyChip, drawDailyChip } from "./daily.js";

const pause = iconButton("pause", tr("Pause"), () => run("pause"), "plain");

/** @param {number} score */
export function signed(score) {
  return score > 0 ? `+${score}` : String(score).replace("-", "−");
}

/** @param {ChallengeView} challenge */
function challengeMarks({ board, deals_left }) {
  return [
    tr("Board {number}", { number: board }),
    trn("{count} deal left", "{count} deals left", deals_left),
  ];
}

/** Show a counter, or hide it with its name. @param {string} id @param {string | false | null} value */
function counter(id, value) {
  const element = byId(id);
  if (element.parentElement) element.parentElement.hidden = !value;
  if (value && element.textContent !== value) element.textContent = value;
}

function drawClock() {
  counter("clock", !state.settings.hide_clock && !state.playback && duration(elapsed()));
}

function drawCounters() {
  const { game, board } = onTable();
  const { rules } = game;
  const total = state.playback ? null : state.view.par_total;
  counter("pass", rules.wastes > 0 && `${board.pass}/${rules.passes ?? "∞"}`);
  counter("moves", String(board.moves));
  counter("left", String(board.cards_left));
  counter("points", !state.settings.hide_points && amount(board.points));
  counter("par", board.par_score !== null && signed(board.par_score));
  counter("par-total", total && signed(total.total));
  drawClock();
}

function drawTitle() {
  const { rules, deal } = onTable().game;
  const { assisted, challenge } = state.playback
    ? { assisted: false, challenge: null }
    : state.view;
  const [, name, qualifier] = rules.title.match(/^([^(]*)(.*)$/) ?? [];
  const marks = [
    ...(challenge ? challengeMarks(challenge) : dealMarks(deal)),
    ...(assisted ? [tr("Assisted")] : []),
  ];
  byId("title").toggleAttribute("disabled", Boolean(state.playback));
  if (byId("game-name").textContent !== rules.title) {
    fill(byId("game-name"), name, qualifier && h("small", {}, qualifier));
  }
  // A phone has no room for a long number that the player did not choose. Share gives it.
  const isChosen = deal.source === "numbered" || !deal.number;
  const number = h("span", { class: !isChosen && "lesser" }, dealName(deal), marks[0] && " · ");
  fill(byId("deal-name"), !challenge && number, marks.join(" · "));
}

function drawGoal() {
  const { challenge, board } = state.view;
  byId("goal").hidden = !challenge || Boolean(state.playback);
  if (!challenge) return;
  byId("goal-title").textContent = challenge.title;
  byId("goal-progress").textContent = challenge.progress;
  set(byId("goal-meter"), { max: challenge.need, value: challenge.have });
  set(byId("give-up-board"), {
    disabled: challenge.status !== "playing" || board.status === "won",
  });
}

function draw() {
  drawTitle();
  drawCounters();
  drawDailyChip();
  drawGoal();
  pause.hidden = Boolean(state.playback);
  pause.disabled = !state.view.clock_runs || state.paused;
}

export function mountHeading() {
  byId("title").addEventListener("click", () => run("choose"));
  byId("extras").append(dailyChip, pause);
  subscribe(["view", "playback", "settings", "paused"], draw);
  setInterval(drawClock, 200);
  draw();
}

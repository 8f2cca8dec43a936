// The controls of a playback.

import { mayPlayOn } from "../app/advice.js";
import {
  closePlayback,
  isWatching,
  leavePlayback,
  playOrPause,
  seek,
  step,
  switchLine,
} from "../app/playback.js";
import { change, inTurn } from "../app/session.js";
import { state, subscribe } from "../app/store.js";
import { button, byId, fill, h, set } from "../base/dom.js";
import { icon, iconButton } from "../base/icons.js";
import { tr, trc } from "../base/language.js";
import { say } from "../feedback/notices.js";
import { drawMoveList, moveList, moveName, sign } from "./move-list.js";

/** @typedef {import("../app/playback.js").Playback} Playback */

const title = h("h2", { id: "playback-title", tabindex: -1 });
const summary = h("p", { class: "summary" });
/** @type {HTMLInputElement} */
const slider = h("input", {
  type: "range",
  "aria-label": tr("Timeline"),
  oninput: () => seek(slider.valueAsNumber),
});
const lostMark = h("span", { class: "mark" });
const now = h("p", { role: "status", class: "caption" });
const runner = button("", playOrPause);
const switcher = button("", switchLine);
const resume = button(tr("Play on from here"), askToPlayOn, { class: "primary" });

async function askToPlayOn() {
  if (state.playback?.replay.game.id !== state.view.id || (await mayPlayOn())) inTurn(playOn);
}

async function playOn() {
  if (!state.playback) return;
  const { replay, frames, index } = state.playback;
  const moves = frames.slice(1, index + 1).flatMap((frame) => frame.last_move ?? []);
  await change("play_on", { game: replay.game.id, moves });
  closePlayback();
  if (state.view.deal.source === "practice") {
    say(tr("This is practice: it does not count in your records."));
  }
}

/** The move to come, and at the losing one the better move too. @param {Playback} playback */
function caption({ replay, frames, index }) {
  /** @type {(text: string, mark?: "right" | "wrong") => HTMLElement} */
  const line = (text, mark) => h("span", {}, mark && sign(mark), `${text} `);
  const move = frames[index + 1]?.last_move;
  if (!move)
    return [line(frames[index].status === "won" ? tr("Won.") : tr("The line stops here."))];
  // Translators: {move} is a label, such as "2♥ + J♠" or "Draw".
  const text = tr("Move {number} of {total}: {move}", {
    number: index + 1,
    total: frames.length - 1,
    move: moveName(move),
  });
  if (index !== replay.lostAt) return [line(text)];
  if (frames !== replay.frames) return [line(text, "right")];
  const better = replay.other?.frames[index + 1]?.last_move;
  return [
    line(text, "wrong"),
    better && line(tr("Better: {move}", { move: moveName(better) }), "right"),
  ];
}

/** @param {Playback} playback */
function draw(playback) {
  const { replay, frames, index, running } = playback;
  const asPlayed = frames === replay.frames;
  const lostAt = asPlayed ? replay.lostAt : undefined;
  title.textContent = replay.title;
  summary.textContent = ((!asPlayed && replay.other) || replay).summary;
  fill(now, ...caption(playback));
  set(slider, {
    min: replay.first ?? 0,
    max: frames.length - 1,
    "aria-valuetext": now.textContent,
  });
  slider.valueAsNumber = index;
  lostMark.hidden = lostAt === undefined;
  lostMark.style.setProperty("--at", String((lostAt ?? 0) / (frames.length - 1)));
  const label = running ? tr("Pause") : trc("playback", "Play");
  if (runner.title !== label) fill(runner, icon(running ? "pause" : "play"));
  set(runner, { title: label, "aria-label": label });
  switcher.hidden = !replay.other;
  switcher.textContent = asPlayed ? (replay.other?.label ?? "") : tr("Your moves");
  resume.disabled = frames[index].status === "won";
  drawMoveList(playback);
}

export function mountPlaybackPanel() {
  const panel = byId("playback");
  const close = iconButton("close", tr("Back to the game"), leavePlayback, "plain");
  const back = iconButton("back", tr("Step back"), () => step(-1));
  const forward = iconButton("next", tr("Step forward"), () => step(1));
  fill(
    panel,
    h("div", { class: "top" }, title, close),
    summary,
    now,
    h(
      "div",
      { class: "transport" },
      runner,
      h("div", { class: "timeline" }, slider, lostMark),
      back,
      forward,
    ),
    h("div", { class: "ways" }, switcher, resume),
    moveList,
  );
  /** @param {Playback} [before] */
  function follow(before) {
    const { playback } = state;
    byId("app").dataset.playback = String(Boolean(playback));
    panel.hidden = !isWatching();
    if (!playback || panel.hidden) return;
    draw(playback);
    if (playback.replay !== before?.replay) title.focus();
  }
  subscribe(["playback"], (before) => follow(before.playback));
  follow();
}

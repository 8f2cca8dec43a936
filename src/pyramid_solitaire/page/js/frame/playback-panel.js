// The controls of a playback.

import { mayPlayOn } from "../app/advice.js";
import {
  asKnown,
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
import { cardsOf, listed, printed } from "../base/words.js";
import { say } from "../feedback/notices.js";
import { drawMoveList, moveList, sign } from "./move-list.js";

/** @typedef {import("../app/playback.js").Playback} Playback */

const title = h("h2", { id: "playback-title", tabindex: -1 });
const summary = h("p", { class: "summary" });
/** @type {HTMLInputElement} */
const slider = h("input", {
  type: "range",
  "aria-label": "Timeline",
  oninput: () => seek(slider.valueAsNumber),
});
const lostMark = h("span", { class: "mark" });
const now = h("p", { role: "status", class: "caption" });
const runner = button("", playOrPause);
const switcher = button("", switchLine);
const resume = button("Play on from here", askToPlayOn, { class: "primary" });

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
    say("This is practice: it does not count in your records.");
  }
}

/** @param {string} move */
function inWords(move) {
  const cards = cardsOf(move).map(asKnown).map(printed);
  return cards.length ? `remove ${listed(cards)}` : move;
}

/** The move to come, and at the losing one the better move too. @param {Playback} playback */
function caption({ replay, frames, index }) {
  /** @type {(text: string, mark?: "right" | "wrong") => HTMLElement} */
  const line = (text, mark) => h("span", {}, mark && sign(mark), `${text} `);
  const move = frames[index + 1]?.last_move;
  if (!move) return [line(frames[index].status === "won" ? "Won." : "The line stops here.")];
  const what = replay.captions?.[index] ?? inWords(move);
  const text = `Move ${index + 1} of ${frames.length - 1}: ${what}.`;
  if (index !== replay.lostAt) return [line(text)];
  if (frames !== replay.frames) return [line(text, "right")];
  const better = replay.other?.frames[index + 1]?.last_move;
  return [line(text, "wrong"), better && line(`Better: ${inWords(better)}.`, "right")];
}

/** @param {Playback} playback */
function draw(playback) {
  const { replay, frames, index, running } = playback;
  const asPlayed = frames === replay.frames;
  const lostAt = asPlayed ? replay.lostAt : undefined;
  title.textContent = replay.title;
  summary.textContent = replay.summary;
  fill(now, ...caption(playback));
  set(slider, {
    min: replay.first ?? 0,
    max: frames.length - 1,
    "aria-valuetext": now.textContent,
  });
  slider.valueAsNumber = index;
  lostMark.hidden = lostAt === undefined;
  lostMark.style.setProperty("--at", String((lostAt ?? 0) / (frames.length - 1)));
  const label = running ? "Pause" : "Play";
  if (runner.title !== label) fill(runner, icon(running ? "pause" : "play"));
  set(runner, { title: label, "aria-label": label });
  switcher.hidden = !replay.other;
  switcher.textContent = asPlayed ? (replay.other?.label ?? "") : "Your moves";
  resume.hidden = Boolean(replay.watchOnly);
  resume.disabled = frames[index].status === "won";
  drawMoveList(playback);
}

export function mountPlaybackPanel() {
  const panel = byId("playback");
  const close = iconButton("close", "Back to the game", leavePlayback, "plain");
  const back = iconButton("back", "Step back", () => step(-1));
  const forward = iconButton("next", "Step forward", () => step(1));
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

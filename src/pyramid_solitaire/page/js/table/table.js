// Keeps the table on screen true to the state.

import { asKnown, isWatching, onTable } from "../app/playback.js";
import { state, subscribe, update } from "../app/store.js";
import { backs, drawBacks } from "./backs.js";
import { openAtBookmark } from "./bookmark.js";
import { clearCards, drawCards, table } from "./cards.js";
import { centredOn, measure } from "./geometry.js";
import { drawMarks, focusTable } from "./marks.js";
import { endShows, showDeal, showPayment, showRemoval, whereabouts } from "./motion.js";
import { drawEmblem, drawPiles, piles } from "./piles.js";
import { celebrating, spotsOf } from "./spots.js";

/** What the table last showed, and all that its geometry then depended on. @type {ReturnType<typeof onTable> & {shape: string} | undefined} */
let shown;

function shapeNow() {
  const { clientWidth, clientHeight } = table;
  const { game } = onTable();
  const puzzle = state.playback?.replay.centre && game.id;
  return [game.rules.title, puzzle, clientWidth, clientHeight, state.settings.left_handed].join();
}

function measureNow() {
  const { clientWidth, clientHeight } = table;
  const whole = measure(
    onTable().game.rules,
    clientWidth,
    clientHeight,
    state.settings.left_handed,
  );
  const centre = state.playback?.replay.centre;
  return centre ? centredOn(whole, centre) : whole;
}

function isCelebrating() {
  const { view, ending, playback } = state;
  return Boolean(ending && !playback && (view.win || view.challenge?.status === "won"));
}

/** @param {boolean} still without any movement */
function layOut(still) {
  const { game, board } = onTable();
  const shape = shapeNow();
  const geometry = shape === shown?.shape ? state.layout.geometry : measureNow();
  if (shape !== shown?.shape)
    for (const show of /** @type {const} */ (["deal", "removal"])) endShows(show);
  const spots = spotsOf(game.rules, board, geometry, asKnown);
  shown = { game, board, shape };
  const figure = isCelebrating() ? celebrating(game.id, { geometry, spots }) : undefined;
  update({ layout: { geometry, spots: figure?.spots ?? spots } });
  table.classList.toggle("still", still);
  table.classList.toggle("carved", geometry.carved);
  table.classList.toggle("paused", state.paused);
  table.style.setProperty("--w", `${geometry.card}px`);
  table.inert = isWatching() || state.paused;
  table.dataset.status = board.status;
  drawPiles(game.rules, board, geometry);
  drawBacks(game.rules, board, geometry);
  drawEmblem(figure?.emblem);
  drawCards(piles, game.rules.face_down);
  drawMarks();
  if (still) table.getBoundingClientRect();
  table.classList.remove("still");
}

/** Go from one board of a game to another. @param {Board} before */
function moveOn(before) {
  const { game, board } = onTable();
  const removed = board.discard.slice(before.discard.length);
  const leaving = whereabouts(removed.length <= 2 ? removed : []);
  endShows("deal");
  endShows("removal", before.discard.slice(board.discard.length));
  layOut(false);
  showRemoval(leaving);
  if (state.settings.hide_points || board.moves !== before.moves + 1) return;
  for (const row of board.paid_rows) {
    if (!before.paid_rows.includes(row)) showPayment(game.rules, row);
  }
}

function draw() {
  const { game, board } = onTable();
  const focused = document.activeElement?.getAttribute("data-card") ?? "";
  const from = state.layout?.spots.get(focused);
  if (shown?.game.id === game.id) moveOn(shown.board);
  else {
    clearCards();
    layOut(true);
    if (!board.moves) showDeal();
  }
  if (from && !document.activeElement?.hasAttribute("data-card")) focusTable(from);
}

export function mountTable() {
  openAtBookmark();
  table.append(backs, piles);
  subscribe(["view", "expected", "playback", "ending", "paused"], (before) => {
    const { view, expected, playback, ending, paused } = state;
    const others = [expected, playback, ending, paused];
    const was = [before.expected, before.playback, before.ending, before.paused];
    if (before.view.revision !== view.revision || others.some((each, at) => each !== was[at]))
      draw();
    const freed = (before.playback || before.paused) && !playback && !paused;
    if (freed && ending !== "open") focusTable();
  });
  subscribe(["selected", "hinted", "marks", "guide", "settings"], drawMarks);
  const refit = () => shapeNow() === shown?.shape || layOut(false);
  subscribe(["settings"], refit);
  new ResizeObserver(refit).observe(table);
  draw();
  document.documentElement.classList.add("dealt");
}

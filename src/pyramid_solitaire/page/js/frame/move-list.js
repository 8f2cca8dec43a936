// A playback's moves, listed where there is room. Selecting one goes to it, as the timeline does.

import { asKnown, seek } from "../app/playback.js";
import { fill, h, set } from "../base/dom.js";
import { tr, trc } from "../base/language.js";
import { cardsOf, printed } from "../base/words.js";

/** @type {Record<string, string>} */
const TURNS = { draw: trc("verb", "Draw"), recycle: tr("Recycle") };

export const moveList = h("ol", { class: "moves", "aria-label": tr("Moves"), tabindex: 0 });

/** @type {Board[] | undefined} */
let listed;

/** @param {string} move */
export function moveName(move) {
  return TURNS[move] ?? cardsOf(move).map(asKnown).map(printed).join(" + ");
}

/** The tick or cross that the cards have on the table. @param {"right" | "wrong"} mark */
export function sign(mark) {
  const label = mark === "right" ? trc("a move", "Right") : trc("a move", "Wrong");
  return h("span", { class: "sign", "data-mark": mark, role: "img", "aria-label": label });
}

/** @param {import("../app/playback.js").Playback} playback */
function list({ replay, frames }) {
  const first = replay.first ?? 0;
  const rows = frames.slice(first + 1).map(({ last_move: move }, later) => {
    const index = first + later;
    return h(
      "li",
      { class: !cardsOf(move ?? "").length && "turn", onclick: () => seek(index) },
      h("small", {}, String(index + 1)),
      moveName(move ?? ""),
      index === replay.lostAt && sign(frames === replay.frames ? "wrong" : "right"),
    );
  });
  fill(moveList, ...rows);
  listed = frames;
}

/** @param {import("../app/playback.js").Playback} playback */
export function drawMoveList(playback) {
  if (listed !== playback.frames) list(playback);
  const rows = [...moveList.children];
  const current = rows[playback.index - (playback.replay.first ?? 0)];
  for (const row of rows) set(row, { "aria-current": row === current && "step" });
  (current ?? rows.at(-1))?.scrollIntoView({ block: "nearest" });
}

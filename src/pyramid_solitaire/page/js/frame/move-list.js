// A playback's moves, listed where there is room. Selecting one goes to it, as the timeline does.

import { asKnown, seek } from "../app/playback.js";
import { fill, h, set } from "../base/dom.js";
import { cardsOf, printed } from "../base/words.js";

/** @type {Record<string, string>} */
const TURNS = { draw: "Draw", recycle: "Recycle" };

export const moveList = h("ol", { class: "moves", "aria-label": "Moves", tabindex: 0 });

/** @type {Board[] | undefined} */
let listed;

/** The tick or cross that the cards have on the table. @param {"right" | "wrong"} mark */
export function sign(mark) {
  const label = mark === "right" ? "Right" : "Wrong";
  return h("span", { class: "sign", "data-mark": mark, role: "img", "aria-label": label });
}

/** @param {import("../app/playback.js").Playback} playback */
function list({ replay, frames }) {
  const first = replay.first ?? 0;
  const rows = frames.slice(first + 1).map(({ last_move: move }, later) => {
    const index = first + later;
    const cards = cardsOf(move ?? "").map(asKnown);
    return h(
      "li",
      { class: !cards.length && "turn", onclick: () => seek(index) },
      h("small", {}, String(index + 1)),
      TURNS[move ?? ""] ?? cards.map(printed).join(" "),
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

// The tableau cards that lie face down. The page is never told what they are.

import { fill, h } from "../base/dom.js";
import { tr } from "../base/language.js";
import { put } from "./piles.js";
import { UNSEEN } from "./spots.js";

export const backs = h("div");

/** @param {RulesView} rules @param {Board} board @param {import("./geometry.js").Geometry} geometry */
export function drawBacks(rules, board, { slots }) {
  const drawn = board.tableau.map((held, slot) => {
    if (held?.card !== UNSEEN) return undefined;
    const { row, place } = rules.slots[slot];
    const name = tr("Face-down card, {place}", { place });
    const back = put(
      h("div", { class: "face-down", role: "img", "aria-label": name }),
      slots[slot],
    );
    back.style.zIndex = String(row + 1);
    return back;
  });
  fill(backs, ...drawn);
}

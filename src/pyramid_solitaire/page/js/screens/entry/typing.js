// What typed and pasted characters do to the entry's cards.

import { RANKS, rankOfKey } from "../../base/words.js";

/** @typedef {import("./editor.js").Keys} Keys */

/** @type {Record<string, import("./editor.js").Tool>} */
const TOOL_KEYS = {
  Backspace: "erase",
  Delete: "delete",
  Insert: "insert",
  "+": "insert",
  "-": "gone",
  "?": "unseen",
};

/** @type {Record<string, import("./editor.js").Way>} */
const ARROWS = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down" };

/**
 * A 1 is an Ace until a 0, 1, 2 or 3 makes it a ten or a court card. A letter adds a suit.
 * @param {Pick<Keys, "put" | "amend"> & Partial<Keys>} keys
 */
export function typist({ put, amend, move, tools }) {
  /** The rank that was just typed, which the next key may add to. */
  let typed = "";
  /** Whether the card before it was given a suit. */
  let hadSuit = false;

  /**
   * Where D is a Queen too, it means diamonds only among cards with suits, or as in "Kd".
   * @param {string} key @param {string} rank as it was typed
   */
  function isSuit(key, rank) {
    if (!rank || !/^[cdhs]$/i.test(key)) return false;
    return !rankOfKey(key) || hadSuit || (/\p{Lu}/u.test(rank) && /\p{Ll}/u.test(key));
  }

  /** @param {string} key @returns {boolean} whether it did something */
  function press(key) {
    const before = typed;
    const rank = before === "1" && /^[0-3]$/.test(key) && RANKS[9 + Number(key)];
    const suit = isSuit(key, before);
    typed = rank || (suit ? "" : rankOfKey(key) && key);
    if (before && !rank) hadSuit = suit;
    if (rank) amend(rank);
    else if (suit) amend(rankOfKey(before) + key.toLowerCase());
    else if (rankOfKey(key)) put(rankOfKey(key));
    else if (tools && Object.hasOwn(TOOL_KEYS, key)) tools[TOOL_KEYS[key]]();
    else if (move && Object.hasOwn(ARROWS, key)) move(ARROWS[key]);
    else return false;
    return true;
  }

  function pause() {
    typed = "";
  }

  return { press, pause };
}

/**
 * The cards of a text that is only a few of them on one line, or else none.
 * @param {string} text @param {number} most
 */
export function fewCards(text, most) {
  const words = text.trim().split(/[ ,]+/);
  const cards = words.map((word) => /^(10|[2-9atjqk])([cdhs♣♦♥♠]?)$/i.exec(word));
  if (cards.length > most || !cards.every((card) => card !== null)) return [];
  return cards.map(([, rank, suit]) => {
    const letter = suit && ("cdhs"["♣♦♥♠".indexOf(suit)] ?? suit.toLowerCase());
    return rank.replace("10", "T").toUpperCase() + letter;
  });
}

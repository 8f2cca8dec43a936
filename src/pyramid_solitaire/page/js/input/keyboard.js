// Keyboard play: moving among the cards, and the shortcuts.

import { COMMANDS, run } from "../app/commands.js";
import { isWatching, leavePlayback, onTable, step } from "../app/playback.js";
import { state, UNMARKED, update } from "../app/store.js";
import { rankOfKey } from "../base/words.js";
import { describeTable } from "../feedback/narration.js";
import { announce } from "../feedback/notices.js";
import { elements, table } from "../table/cards.js";
import { stockButton } from "../table/piles.js";
import { chooseRank, turnStock } from "./moves.js";

/** @typedef {import("../table/boxes.js").Point} Point */

/** @type {Record<string, Point>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The keys that may be held down, as well as the arrows. Any other acts once for each press. */
const REPEATING = ["u", "y", "z"];

/** Everything that can take focus, with where it lies. */
function stops() {
  const { spots, geometry } = state.layout;
  const cards = [...spots]
    .filter(([, spot]) => spot.name)
    .map(([card, { x, y, zone, playable }]) => ({
      x,
      y,
      playable,
      pile: zone !== "tableau",
      element: elements.get(card),
    }));
  const draw = geometry.piles?.draw;
  return draw ? [...cards, { ...draw, playable: true, pile: true, element: stockButton }] : cards;
}

/** Left and right go round what can be played; up and down reach covered cards too. @param {Point} way */
function moveFocus(way) {
  const all = stops().sort((a, b) => Number(a.pile) - Number(b.pile) || a.x - b.x || a.y - b.y);
  const from = all.find((stop) => stop.element === document.activeElement);
  if (!from) return all.find((stop) => stop.playable)?.element?.focus();
  if (way.x) {
    const ring = all.filter((stop) => (from.playable ? stop.playable : stop.y === from.y));
    return ring.at((ring.indexOf(from) + way.x) % ring.length)?.element?.focus();
  }
  const cost = (/** @type {Point} */ to) => Math.abs(to.x - from.x) + 2 * Math.abs(to.y - from.y);
  const ahead = all.filter((stop) => (stop.y - from.y) * way.y > 1);
  return ahead.sort((a, b) => cost(a) - cost(b))[0]?.element?.focus();
}

/** What a letter or number does on the table. @param {string} key */
function tableShortcut(key) {
  if (key === "d") return turnStock;
  if (key === "l") return () => announce(describeTable(onTable().board));
  return rankOfKey(key) ? () => chooseRank(rankOfKey(key)) : undefined;
}

/** A key's character; or for a letter that is not Latin, the Latin one on that key. @param {KeyboardEvent} event */
function latinKey({ key, code }) {
  const isForeign = /^[^\P{L}\p{Script=Latin}]$/u.test(key) && code.startsWith("Key");
  return (isForeign ? code.slice(-1) : key).toLowerCase();
}

/** What a key does, if anything. @param {KeyboardEvent} event @returns {(() => unknown) | undefined} */
function actionFor(event) {
  const key = latinKey(event);
  const arrow = ARROWS[event.key];
  const { playback, paused, ending, settings } = state;
  if (event.altKey || document.querySelector("dialog[open]")) return undefined;
  if (playback && key === "escape" && !state.selected) return leavePlayback;
  if (isWatching()) {
    const onSlider = event.target instanceof HTMLInputElement;
    return arrow?.x && !onSlider ? () => step(arrow.x) : undefined;
  }
  if (event.ctrlKey || event.metaKey) {
    if (playback) return undefined;
    if (key === "z") return () => run(event.shiftKey ? "redo" : "undo");
    return key === "y" ? () => run("redo") : undefined;
  }
  if (key === "escape") {
    if (paused) return () => run("pause");
    return () => update(ending === "open" && !playback ? { ending: "dismissed" } : UNMARKED);
  }
  if (arrow) return () => moveFocus(arrow);
  if (!settings.shortcuts) return undefined;
  // A court card's letter is its own. A shortcut that shares it, as D does in German, needs Shift.
  const rank = !event.shiftKey && !paused && rankOfKey(event.key);
  if (rank) return () => chooseRank(rank);
  const names = /** @type {import("../app/commands.js").Command[]} */ (Object.keys(COMMANDS));
  const name = names.find((each) => COMMANDS[each].key === key);
  if (name && !playback) return () => run(name);
  return paused ? undefined : tableShortcut(key);
}

export function listenToKeyboard() {
  document.addEventListener("keydown", (event) => {
    const held = event.repeat && !ARROWS[event.key] && !REPEATING.includes(latinKey(event));
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    if (!held) action();
  });
  // Enter clicks a button again and again for as long as it is held.
  table.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}

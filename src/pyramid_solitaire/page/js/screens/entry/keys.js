// Entering cards: the keypad on the screen, and the keyboard.

import { button, fill, h, svg } from "../../base/dom.js";
import { icon } from "../../base/icons.js";
import { printed, RANKS, rankOfKey } from "../../base/words.js";
import { isCard } from "./sheet.js";

/**
 * @typedef {object} Editor
 * @property {(text: string) => void} put a card at the cursor, which moves on
 * @property {(text: string) => void} amend the card that was just put
 * @property {(way: "left" | "right" | "up" | "down") => void} move
 * @property {Record<Tool, () => void>} tools
 */

/** @typedef {"erase" | "undo" | "redo" | "insert" | "delete" | "gone" | "clear"} Tool */

const PICTURES = {
  erase: "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
  insert: "M3 5v14M21 5v14M12 8v8M8 12h8",
  delete: "M3 5v14M21 5v14M8 12h8",
  gone: "M6 7V3h4M14 3h4v4M18 17v4h-4M10 21H6v-4M6 11v2M18 11v2",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
};

/** @type {[Tool, string, string][]} */
const TOOLS = [
  ["undo", "Undo", "Ctrl+Z"],
  ["redo", "Redo", "Ctrl+Y"],
  ["insert", "Insert", "Make room for a card here (+)"],
  ["delete", "Delete", "Take this card out, and close the gap (Delete)"],
  ["gone", "Gone", "This card has already been removed (-)"],
  ["clear", "Clear", "Start again"],
];

/** @type {Record<string, Tool>} */
const TOOL_KEYS = {
  Backspace: "erase",
  Delete: "delete",
  Insert: "insert",
  "+": "insert",
  "-": "gone",
};

/** @type {Record<string, "left" | "right" | "up" | "down">} */
const ARROWS = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down" };

/** @param {Tool} tool */
function picture(tool) {
  if (tool === "undo" || tool === "redo") return icon(tool);
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: PICTURES[tool] }));
}

/** @param {Editor} editor */
export function keypad({ put, tools }) {
  const ranks = [...RANKS].map((rank) => button("", () => put(rank), { "data-rank": rank }));
  const erase = button(picture("erase"), tools.erase, { "aria-label": "Erase" });
  const buttons = TOOLS.map(([tool, label, title]) =>
    button([picture(tool), label], tools[tool], { class: "plain", title }),
  );

  /** @param {string[]} cards all that have been entered @param {Partial<Record<Tool, boolean>>} idle */
  function draw(cards, idle) {
    for (const [index, key] of ranks.entries()) {
      const left = 4 - cards.filter((card) => isCard(card) && card[0] === RANKS[index]).length;
      const note = left < 0 ? `${-left} over` : `${left} left`;
      if (key.lastChild?.textContent === note) continue;
      fill(key, printed(RANKS[index]), " ", h("small", { class: left < 0 && "bad" }, note));
      key.classList.toggle("spent", left <= 0);
    }
    // Not `disabled`, which would drop the focus out of the dialog on the last Undo.
    for (const [index, [tool]] of TOOLS.entries()) {
      buttons[index].setAttribute("aria-disabled", String(Boolean(idle[tool])));
    }
  }

  const elements = [
    h("div", { class: "ranks", role: "group", "aria-label": "Ranks" }, ...ranks, erase),
    h("div", { class: "tools", role: "group", "aria-label": "Editing" }, ...buttons),
  ];
  return { elements, draw };
}

/** @param {EventTarget | null} target */
export function takesText(target) {
  return target instanceof Element && target.matches("textarea, select, input[type=text]");
}

/**
 * A 1 is an Ace until a 0, 1, 2 or 3 makes it a ten or a court card. A letter adds a suit.
 * @param {HTMLElement} dialog
 * @param {Editor} editor
 */
export function listenForKeys(dialog, { put, amend, move, tools }) {
  let typed = "";

  /** @param {string} key @param {string} before the card being typed @returns {string | undefined} it now */
  function type(key, before) {
    const rank = before === "1" && /^[0-3]$/.test(key) && RANKS[9 + Number(key)];
    if (rank) amend(rank);
    else if (before && /^[cdhs]$/i.test(key)) amend(rankOfKey(before) + key.toLowerCase());
    else if (rankOfKey(key)) put(rankOfKey(key));
    else if (key in TOOL_KEYS) tools[TOOL_KEYS[key]]();
    else if (key in ARROWS) move(ARROWS[key]);
    else return undefined;
    return rank || (rankOfKey(key) && key);
  }

  dialog.addEventListener("pointerdown", () => {
    typed = "";
  });
  dialog.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key === "Shift" || event.altKey) return;
    const before = typed;
    typed = "";
    if (event.ctrlKey || event.metaKey) {
      if (!/^[yz]$/i.test(key)) return;
      tools[key.toLowerCase() === "z" && !event.shiftKey ? "undo" : "redo"]();
    } else if (takesText(target)) {
      return;
    } else if (key === " ") {
      // After a card it is a separator, and must not press the key that was last clicked.
      if (!before && target instanceof Element && target.matches("button, summary, input")) return;
    } else {
      const now = type(key, before);
      if (now === undefined) return;
      typed = now;
    }
    event.preventDefault();
  });
}

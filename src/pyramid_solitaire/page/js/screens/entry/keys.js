// Entering cards: the keypad on the screen, and the keyboard.

import { button, fill, h, svg } from "../../base/dom.js";
import { icon } from "../../base/icons.js";
import { printed, RANKS } from "../../base/words.js";
import { isCard } from "./sheet.js";
import { typist } from "./typing.js";

/** @typedef {import("./editor.js").Keys} Keys */
/** @typedef {import("./editor.js").Tool} Tool */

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

/** @param {Tool} tool */
function picture(tool) {
  if (tool === "undo" || tool === "redo") return icon(tool);
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: PICTURES[tool] }));
}

/** @param {Keys} keys */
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

/**
 * Cards can be typed wherever the focus is, except in a field for text.
 * @param {HTMLElement} dialog
 * @param {Keys} keys
 * @param {ReturnType<typeof import("./layout.js").cardLayout>} layout
 */
export function listenForKeys(dialog, keys, layout) {
  const { press, pause } = typist(keys);
  /** Whether the focus is where a pointer left it, so that a space is not meant for that control. */
  let isPointing = false;

  /** @param {string} key @param {Element} target @returns {boolean} whether it is the entry's */
  function take(key, target) {
    if (target.matches("textarea, input[type=text]")) return false;
    if (target.matches("select") && key.startsWith("Arrow")) return false;
    if (press(key)) {
      layout.focus();
      return true;
    }
    // Between cards these only separate them. They press a control that was reached by Tab.
    const isControl = target.matches("button:not(.slot), summary, input, select");
    return (
      (key === " " || key === "Enter") && (!isControl || (isPointing && !target.matches("select")))
    );
  }

  dialog.addEventListener("pointerdown", () => {
    pause();
    isPointing = true;
  });
  dialog.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key === "Tab") isPointing = false;
    if (key === "Shift" || event.altKey) return;
    if (event.ctrlKey || event.metaKey) {
      pause();
      if (!/^[yz]$/i.test(key)) return;
      keys.tools[key.toLowerCase() === "z" && !event.shiftKey ? "undo" : "redo"]();
    } else if (!take(key, /** @type {Element} */ (target))) {
      return;
    }
    event.preventDefault();
  });
}

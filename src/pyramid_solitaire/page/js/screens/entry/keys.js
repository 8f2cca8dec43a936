// Entering cards: the keypad on the screen, and the keyboard.

import { button, fill, h, svg } from "../../base/dom.js";
import { icon } from "../../base/icons.js";
import { tr, trc, trn } from "../../base/language.js";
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
  unseen: "M6 3h12v18H6zM10 10c0-3 4.5-2.5 4 0-.3 1.5-2 1.5-2 3.5M12 17v.1",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
};

/** @type {[Tool, string, string][]} */
const TOOLS = [
  ["undo", tr("Undo"), "Ctrl+Z"],
  ["redo", tr("Redo"), "Ctrl+Y"],
  ["insert", tr("Insert"), tr("Make room for a card here (+)")],
  ["delete", tr("Delete"), tr("Take this card out, and close the gap (Delete)")],
  ["gone", tr("Gone"), tr("This card has already been removed (-)")],
  ["unseen", tr("Unseen"), tr("A card that has not been seen (?)")],
  ["clear", trc("verb", "Clear"), tr("Start again")],
];

/** @param {Tool} tool */
function picture(tool) {
  if (tool === "undo" || tool === "redo") return icon(tool);
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: PICTURES[tool] }));
}

/** A key for each rank, which says how many are left. @param {(rank: string) => void} put */
export function rankKeys(put) {
  const ranks = [...RANKS].map((rank) => button("", () => put(rank), { "data-rank": rank }));
  const element = h("div", { class: "ranks", role: "group", "aria-label": tr("Ranks") }, ...ranks);

  /** @param {string[]} cards all that have been entered */
  function draw(cards) {
    for (const [index, key] of ranks.entries()) {
      const left = 4 - cards.filter((card) => isCard(card) && card[0] === RANKS[index]).length;
      const note =
        left < 0
          ? trn("{count} over", "{count} over", -left)
          : trn("{count} left", "{count} left", left);
      if (key.lastChild?.textContent === note) continue;
      fill(key, printed(RANKS[index]), " ", h("small", { class: left < 0 && "bad" }, note));
      key.classList.toggle("spent", left <= 0);
    }
  }

  return { element, draw };
}

/** @param {Keys} keys */
export function keypad({ put, tools }) {
  const ranks = rankKeys(put);
  ranks.element.append(button(picture("erase"), tools.erase, { "aria-label": tr("Erase") }));
  const buttons = TOOLS.map(([tool, label, title]) =>
    button([picture(tool), label], tools[tool], { class: "plain", title }),
  );

  /** @param {string[]} cards all that have been entered @param {Partial<Record<Tool, boolean>>} idle */
  function draw(cards, idle) {
    ranks.draw(cards);
    // Not `disabled`, which would drop the focus out of the dialog on the last Undo.
    for (const [index, [tool]] of TOOLS.entries()) {
      buttons[index].setAttribute("aria-disabled", String(Boolean(idle[tool])));
    }
  }

  const elements = [
    ranks.element,
    h("div", { class: "tools", role: "group", "aria-label": tr("Editing") }, ...buttons),
  ];
  return { elements, draw };
}

/**
 * Cards can be typed wherever the focus is, except in a field for text.
 * @param {Keys} keys
 * @param {ReturnType<typeof import("./layout.js").cardLayout>} layout
 */
export function keyboard(keys, layout) {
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

  function onpointerdown() {
    pause();
    isPointing = true;
  }

  /** @param {KeyboardEvent} event @returns {boolean} whether the key was the entry's */
  function onkeydown({ key, target, altKey, ctrlKey, metaKey, shiftKey }) {
    if (key === "Tab") isPointing = false;
    if (key === "Shift" || altKey) return false;
    if (!(ctrlKey || metaKey)) return take(key, /** @type {Element} */ (target));
    pause();
    if (!/^[yz]$/i.test(key)) return false;
    keys.tools[key.toLowerCase() === "z" && !shiftKey ? "undo" : "redo"]();
    return true;
  }

  return { onpointerdown, onkeydown };
}

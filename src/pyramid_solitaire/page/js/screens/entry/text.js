// The entry's draft as text, to type in or paste over.

import { button, h, set } from "../../base/dom.js";
import { draft } from "./draft.js";
import { takesText } from "./keys.js";
import { DECK } from "./sheet.js";

const LONGEST_TEXT = 65_536;

export function textBox() {
  const box = h("textarea", {
    id: "entry-text",
    maxlength: LONGEST_TEXT,
    "aria-label": "The deal as text",
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    placeholder: "Qd Th Kd 5s …\nor Q 10 K 5 …\nor a link with the cards in it",
  });
  const opener = button("Paste it as text", () => show(Boolean(box.hidden)), {
    class: "plain text-opener",
    "aria-controls": box.id,
  });
  /** The text of this burst of typing, which one Undo takes back. @type {string | undefined} */
  let typing;

  /** @param {boolean} isOpen */
  function show(isOpen) {
    box.hidden = !isOpen;
    set(opener, { "aria-expanded": String(isOpen) });
  }

  function draw() {
    const { text } = draft.sheet;
    // An emptied box leaves the cards alone, but is not written again under the player's hands.
    const wasEmptied = typing?.trim() === "" && text === null && !draft.future.length;
    if (text !== typing && !wasEmptied) typing = undefined;
    const shown = typing ?? text ?? (draft.isSaved ? draft.verdict?.written : undefined);
    if (shown !== undefined && shown !== box.value) box.value = shown;
    // Typing into text that lags behind the cards would throw the newest of them away.
    box.readOnly = shown === undefined;
  }

  /** A whole deal, pasted anywhere in the dialog, replaces the draft. @param {ClipboardEvent} event */
  function paste(event) {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.length < DECK || (takesText(event.target) && event.target !== box)) return;
    event.preventDefault();
    show(true);
    draft.change({ ...draft.sheet, text: text.slice(0, LONGEST_TEXT).replace(/\r\n?/g, "\n") });
  }

  box.addEventListener("input", () => {
    const continues = typing !== undefined;
    typing = box.value;
    draft.change({ ...draft.sheet, text: typing }, continues);
  });
  box.addEventListener("blur", () => {
    typing = undefined;
    draw();
  });
  show(draft.sheet.text !== null && !draft.verdict?.complete);
  return { opener, box, draw, paste };
}

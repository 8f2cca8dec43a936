// The entry's draft as text, to type in or paste over.

import { button, h, set } from "../../base/dom.js";
import { tr } from "../../base/language.js";
import { inEnglishLetters, inOwnLetters, printed } from "../../base/words.js";
import { draft } from "./draft.js";
import { DECK, rearranged } from "./sheet.js";
import { fewCards } from "./typing.js";

const LONGEST_TEXT = 65_536;
/** No more than a row of cards is added to the draft. More replace it. */
const LONGEST_ROW = 8;

/** @param {import("./editor.js").Keys} keys @param {(words: string, tone?: string) => void} tell */
export function textBox(keys, tell) {
  const box = h("textarea", {
    id: "entry-text",
    maxlength: LONGEST_TEXT,
    "aria-label": tr("The deal as text"),
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    // Translators: keep the cards as they are. The page gives them its court letters.
    placeholder: inOwnLetters(tr("Qd Th Kd 5s …\nor Q 10 K 5 …\nor a link with the cards in it")),
  });
  const opener = button(tr("Paste it as text"), () => show(Boolean(box.hidden)), {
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
    if (text !== inEnglishLetters(typing ?? "") && !wasEmptied) typing = undefined;
    const stored = text ?? (draft.isSaved ? draft.verdict?.written : undefined);
    const shown = typing ?? (stored && inOwnLetters(stored));
    if (shown !== undefined && shown !== box.value) box.value = shown;
    // Typing into text that lags behind the cards would throw the newest of them away.
    box.readOnly = shown === undefined;
  }

  /** A field takes what fits it. Any other paste is read as cards. @param {ClipboardEvent} event */
  function paste(event) {
    const text = inEnglishLetters(event.clipboardData?.getData("text") ?? "");
    const isNumber = document.activeElement?.matches("input[type=text]") && /^\d{1,6}$/.test(text);
    if (isNumber || (document.activeElement === box && text && text.length < DECK)) return;
    event.preventDefault();
    const cards = fewCards(text, LONGEST_ROW);
    if (!text.trim()) {
      tell(tr("There is no text to paste. Copy the cards as text."), "bad");
    } else if (cards.length) {
      keys.put(...cards);
      tell(tr("Pasted at the cursor: {cards}.", { cards: cards.map(printed).join(" ") }));
    } else {
      show(true);
      draft.change({
        ...rearranged(draft.sheet),
        text: text.slice(0, LONGEST_TEXT).replace(/\r\n?/g, "\n"),
      });
    }
  }

  box.addEventListener("input", () => {
    const continues = typing !== undefined;
    typing = box.value;
    draft.change({ ...rearranged(draft.sheet), text: inEnglishLetters(typing) }, continues);
  });
  box.addEventListener("blur", () => {
    typing = undefined;
    draw();
  });
  show(draft.sheet.text !== null && !draft.verdict?.complete);
  return { opener, box, draw, paste };
}

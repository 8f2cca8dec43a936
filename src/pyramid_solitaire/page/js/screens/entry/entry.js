// Entering a deal, or a game in mid-play, from another app or a real table.

import { call } from "../../app/api.js";
import { startPlayback } from "../../app/playback.js";
import { startGame } from "../../app/starting.js";
import { button, h } from "../../base/dom.js";
import { counted } from "../../base/words.js";
import { explain, report } from "../../feedback/notices.js";
import { openDialog } from "../widgets/dialog.js";
import { draft, editOf } from "./draft.js";
import { cardEditor } from "./editor.js";
import { keypad, listenForKeys } from "./keys.js";
import { cardLayout } from "./layout.js";
import { entryOptions, gameOf } from "./options.js";
import { areasOf, DECK } from "./sheet.js";
import { textBox } from "./text.js";

/** @typedef {import("./sheet.js").Cell} Cell */

const ADVICE =
  "Type the ranks in order, with or without suits, or paste a deal. " +
  "The arrow keys move, and the minus key marks a card that has gone.";

const FROM_ELSEWHERE = "These cards come from another tab or device. Undo brings back yours.";

export async function openEntry() {
  try {
    await draft.load();
  } catch (error) {
    return report(error);
  }
  if (!document.querySelector("dialog.entry[open]")) showEntry();
}

/** What the app found wrong with a cell, if that still holds the same card. @param {Cell} cell */
function mistakeAt({ list, index, text, spare }) {
  if (!draft.verdict || spare) return undefined;
  const lists = [draft.verdict.slots, ...draft.verdict.wastes];
  if (lists[list]?.[index] !== text) return undefined;
  return draft.verdict.mistakes[lists.slice(0, list).flat().length + index];
}

/** @param {Cell[]} cells @param {Cell | undefined} next @returns {[words: string, tone: string]} */
function progress(cells, next) {
  const { verdict, sheet } = draft;
  const blanks = cells.filter(({ text, spare }) => !(text || spare)).length;
  const where = next ? `Next: ${next.place}. ` : "";
  if (sheet.pass === 0) return ["Enter the pass: 1 is the first time through the stock.", "bad"];
  if (verdict?.problem && !draft.trouble) {
    // While a pile is being added to, cards that are missing are no mistake yet.
    const isEarly = next?.spare && !verdict.typed && !Object.keys(verdict.mistakes).length;
    return isEarly ? [`${where}${verdict.problem}.`, "quiet"] : [`${verdict.problem}.`, "bad"];
  }
  if (blanks) return [`${where}${counted(blanks, "card")} to go.`, "quiet"];
  if (!verdict?.complete || draft.trouble) return ["The cards have yet to be checked.", "quiet"];
  if (sheet.pass === null) return ["That is a whole deck.", "good"];
  const left = Object.values(verdict.left).reduce((sum, count) => sum + count);
  return [`${counted(DECK - left, "card")} in play, and ${left} gone.`, "good"];
}

/** @param {EntrySolution} solution */
function stepThrough({ rules, ...solution }) {
  const deal = /** @type {const} */ ({
    number: null,
    source: "entered",
    day: null,
    winnable: false,
    suited: true,
  });
  const game = { id: `entry-${Date.now()}`, rules, deal };
  startPlayback({ ...solution, game, start: 0, watchOnly: true, returnsTo: "enter" });
}

function showEntry() {
  const layout = cardLayout((index) => editor.moveTo(index));
  const editor = cardEditor(draft, gameOf, { moved: follow, beyond: layout.beyond });
  const options = entryOptions((change) => draft.change(change(draft.sheet)));
  const pad = keypad(editor.keys);
  const text = textBox(editor.keys, tell);
  const status = h("p", { role: "status", class: "entry-status" });
  const trouble = h("p", { role: "alert", class: "bad" });
  const starters = [
    button("Show the solution", () => attempt(solve)),
    button("Play it", () => attempt(play), { class: "primary" }),
  ];
  /** What Solve or Play has to say of a sheet. It is dropped when the sheet changes. */
  let news = { words: "", tone: "", about: "" };
  /** @type {AbortController | undefined} */
  let working;

  /** @param {string} words */
  function tell(words, tone = "quiet") {
    news = { words, tone, about: JSON.stringify(editOf(draft.sheet)) };
    draw();
  }

  let judged = draft.verdict;

  function draw() {
    const { sheet, verdict } = draft;
    if (verdict !== judged && (verdict?.typed || sheet === draft.fromElsewhere))
      editor.seek(mistakeAt);
    judged = verdict;
    const cells = editor.cells();
    if (news.about !== JSON.stringify(editOf(sheet))) {
      news = { words: "", tone: "", about: "" };
      working?.abort();
    }
    layout.draw(areasOf(sheet, gameOf(sheet)), editor.cursor(), mistakeAt);
    options.draw(sheet);
    pad.draw(sheet.lists.flat(), editor.idle());
    text.draw();
    const [words, tone] = progress(cells, cells[editor.cursor()]);
    if (status.textContent !== (news.words || words)) status.textContent = news.words || words;
    status.className = `entry-status ${news.tone || tone}`;
    const warning = draft.trouble || (sheet === draft.fromElsewhere ? FROM_ELSEWHERE : "");
    if (trouble.textContent !== warning) trouble.textContent = warning;
    for (const starter of starters) starter.disabled = tone !== "good";
  }

  function follow() {
    draw();
    // In a tiny window the whole dialog scrolls, and the rank keys must stay under the finger.
    const hasFocus = layout.element.contains(document.activeElement);
    if (hasFocus || getComputedStyle(dialog).display !== "block") layout.reveal(editor.cursor());
  }

  /** @param {(signal: AbortSignal) => Promise<void>} work */
  async function attempt(work) {
    await draft.saving;
    if (working || !dialog.open) return;
    tell("", "");
    working = new AbortController();
    const { signal } = working;
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) tell(explain(error), "bad");
    }
    working = undefined;
  }

  /** @param {AbortSignal} signal */
  async function solve(signal) {
    tell("Solving…");
    const solution = await call("solve_entry", editOf(draft.sheet), { signal });
    if (signal.aborted) return;
    if (!solution.captions.length) return tell(solution.summary, "answer");
    dialog.close();
    stepThrough(solution);
  }

  /** @param {AbortSignal} signal */
  async function play(signal) {
    // It is the stored draft that is played, and another tab may just have changed it.
    await draft.load();
    if (signal.aborted) return;
    if (await startGame(draft.sheet.rules, { draft: true }, signal)) dialog.close();
  }

  const dialog = openDialog(
    "Enter a deal",
    [
      h("div", { class: "entry-options" }, ...options.above, text.opener, text.box),
      h("div", { class: "entry-cards" }, layout.element, options.pass),
      options.house,
      h("p", { class: "quiet entry-advice" }, ADVICE),
    ],
    {
      style: "entry",
      foot: [trouble, status, ...pad.elements, h("div", { class: "row" }, ...starters)],
    },
  );
  const open = new AbortController();
  // With the focus on a dropdown, some browsers send a paste to the page and not to the dialog.
  document.addEventListener("paste", text.paste, { signal: open.signal });
  // If the app cannot be reached just now, the next change says so.
  window.addEventListener("focus", () => draft.load().catch(() => {}), { signal: open.signal });
  dialog.addEventListener("close", () => {
    open.abort();
    working?.abort();
    if (draft.onchange === draw) draft.onchange = () => {};
  });
  listenForKeys(dialog, editor.keys, layout);
  draft.onchange = draw;
  editor.seek(mistakeAt);
  if (text.box.hidden && editor.cursor() < editor.cells().length) follow();
  else draw();
}

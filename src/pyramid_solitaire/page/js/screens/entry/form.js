// Entering the cards of a deal, or of a game in mid-play.

import { startGame } from "../../app/starting.js";
import { button, fill, h } from "../../base/dom.js";
import { tr, trn } from "../../base/language.js";
import { printed } from "../../base/words.js";
import { explain } from "../../feedback/notices.js";
import { draft, editOf } from "./draft.js";
import { cardEditor } from "./editor.js";
import { keyboard, keypad } from "./keys.js";
import { cardLayout } from "./layout.js";
import { entryOptions, gameOf } from "./options.js";
import { areasOf, DECK, onPile, withTableau, withUnseen } from "./sheet.js";
import { textBox } from "./text.js";

/** @typedef {import("./sheet.js").Cell} Cell */

/**
 * What a source of cards, such as a picture, needs of the sheet.
 * @typedef {object} EntryScreen
 * @property {HTMLDialogElement} dialog
 * @property {HTMLElement} aside takes what the cards are to be checked against
 * @property {() => RulesView} game
 * @property {(words: string, tone?: string) => void} tell
 * @property {(found: import("./sheet.js").Found & {others: string[]}) => void} fill
 *   `others` lie face up beside the tableau, and are offered for the piles
 */

const ADVICE = tr(
  "Type the ranks in order, with or without suits, or paste a deal. " +
    "The arrow keys move, and the minus key marks a card that has gone.",
);

const DOUBTFUL = { style: "doubtful", words: tr("doubtful") };
const FACE_DOWN = { style: "hidden-card", words: tr("face down") };

/** What the app found wrong with a cell, if that still holds the same card. @param {Cell} cell */
function mistakeAt({ list, index, text, spare }) {
  if (!draft.verdict || spare) return undefined;
  const lists = [draft.verdict.slots, ...draft.verdict.wastes];
  if (lists[list]?.[index] !== text) return undefined;
  return draft.verdict.mistakes[lists.slice(0, list).flat().length + index];
}

/** @param {Cell} cell */
function isFaceDown(cell) {
  return cell.list === 0 && !cell.text && Boolean(draft.verdict?.face_down.includes(cell.index));
}

/** @param {Cell} cell */
function isNeeded(cell) {
  return !(cell.text || cell.spare || isFaceDown(cell));
}

/** @param {Cell} cell @returns {import("./layout.js").Mark | undefined} */
function markAt(cell) {
  const mistake = mistakeAt(cell);
  if (mistake) return { style: "wrong", words: mistake };
  if (isFaceDown(cell)) return FACE_DOWN;
  return cell.list === 0 && draft.sheet.doubtful.includes(cell.index) ? DOUBTFUL : undefined;
}

/** @param {Cell} cell */
function needsChecking(cell) {
  return markAt(cell) && !isFaceDown(cell);
}

/** @param {Cell[]} cells @param {Cell | undefined} next @returns {[words: string, tone: string]} */
function progress(cells, next) {
  const { verdict, sheet } = draft;
  const blanks = cells.slice(0, gameOf(sheet).slots.length).filter(isNeeded).length;
  const where = next ? `${tr("Next: {place}.", { place: next.place })} ` : "";
  if (sheet.pass === 0)
    return [tr("Enter the pass: 1 is the first time through the stock."), "bad"];
  if (verdict?.problem && !verdict.assumed && !draft.trouble) {
    // While a pile is being added to, cards that are missing are no mistake yet.
    const isEarly = next?.spare && !verdict.typed && !Object.keys(verdict.mistakes).length;
    return isEarly ? [`${where}${verdict.problem}.`, "quiet"] : [`${verdict.problem}.`, "bad"];
  }
  if (blanks && !verdict?.table) {
    return [where + trn("{count} card to go.", "{count} cards to go.", blanks), "quiet"];
  }
  if (!(verdict?.table || verdict?.assumed) || draft.trouble) {
    return [tr("The cards have yet to be checked."), "quiet"];
  }
  if (sheet.doubtful.length) return [tr("Check the marked cards, and tap any to mend it."), "good"];
  if (verdict.assumed) {
    const words = trn(
      "The stock is taken to hold {count} unseen card. If you know better, say so below the cards.",
      "The stock is taken to hold {count} unseen cards. If you know better, say so below the cards.",
      verdict.assumed,
    );
    return [words, "good"];
  }
  if (!verdict.complete) return [where + tr("That is enough to follow along."), "good"];
  if (sheet.pass === null) return [tr("That is a whole deck."), "good"];
  const left = Object.values(verdict.left).reduce((sum, count) => sum + count);
  return [
    trn(
      "{count} card in play, and {gone} gone.",
      "{count} cards in play, and {gone} gone.",
      DECK - left,
      { gone: left },
    ),
    "good",
  ];
}

/** To follow along is to accept any doubtful cards, and the stock that was assumed. */
function startFollowing() {
  const { sheet, verdict } = draft;
  if (!(verdict?.table || verdict?.assumed)) return;
  const whole = verdict.assumed ? withUnseen(sheet, gameOf(sheet), 0, verdict.assumed) : sheet;
  draft.change({ ...whole, following: true, doubtful: [] });
}

/** Face-up cards whose pile is not known, each with a button for any pile that it could top. */
function pileOffers() {
  const element = h("div", { class: "entry-offers" });

  /** @param {string[]} ranks */
  function offer(ranks) {
    const game = gameOf(draft.sheet);
    /** @param {string} label @param {number} at @param {"stock" | "waste"} pile */
    function choice(label, at, pile) {
      return button(label, () => {
        draft.change(onPile(draft.sheet, game, pile, ranks[at]));
        offer(ranks.toSpliced(at, 1));
      });
    }
    const choices = ranks.flatMap((rank, at) => [
      game.open_stock && choice(tr("{card} is on the stock", { card: printed(rank) }), at, "stock"),
      game.wastes > 0 && choice(tr("{card} is on the waste", { card: printed(rank) }), at, "waste"),
    ]);
    fill(element, ...choices);
  }

  return { element, offer };
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {AbortSignal} closed
 * @returns {{pane: import("./entry.js").Pane, screen: EntryScreen}}
 */
export function entryForm(dialog, closed) {
  const layout = cardLayout(choose);
  const editor = cardEditor(draft, gameOf, { moved: keepInSight, beyond: layout.beyond, isNeeded });
  const options = entryOptions((change) => draft.change(change(draft.sheet)));
  const pad = keypad(editor.keys);
  const text = textBox(editor.keys, tell);
  const offers = pileOffers();
  const aside = h("div", { class: "entry-aside" });
  const status = h("p", { role: "status", class: "entry-status" });
  const player = button(tr("Play it"), () => play());
  const follower = button("", () => draft.whenSaved(startFollowing), { class: "primary" });
  /** What was last told of a sheet. It is dropped when the sheet changes. */
  let news = { words: "", tone: "", about: "" };
  /** @type {AbortController | undefined} */
  let dealing;
  let judged = draft.verdict;

  /** A doubtful card that is tapped has been looked at. @param {number} index */
  function choose(index) {
    const { sheet } = draft;
    const doubtful = sheet.doubtful.filter((other) => other !== index);
    if (doubtful.length < sheet.doubtful.length) draft.change({ ...sheet, doubtful }, true);
    editor.moveTo(index);
  }

  /** @param {string} words */
  function tell(words, tone = "quiet") {
    news = { words, tone, about: JSON.stringify(editOf(draft.sheet)) };
    draw();
  }

  function draw() {
    const { sheet, verdict } = draft;
    const hasTurnedOver = verdict?.face_down.length && !judged?.face_down.length;
    if (verdict !== judged && (verdict?.typed || sheet === draft.fromElsewhere || hasTurnedOver))
      editor.seek(mistakeAt);
    judged = verdict;
    const cells = editor.cells();
    if (news.about !== JSON.stringify(editOf(sheet))) {
      news = { words: "", tone: "", about: "" };
      dealing?.abort();
    }
    layout.draw(areasOf(sheet, gameOf(sheet)), editor.cursor(), markAt);
    options.draw(sheet);
    pad.draw(sheet.lists.flat(), editor.idle());
    text.draw();
    if (!sheet.lists.flat().some(Boolean)) offers.offer([]);
    const [words, tone] = progress(cells, cells[editor.cursor()]);
    if (status.textContent !== (news.words || words)) status.textContent = news.words || words;
    status.className = `entry-status ${news.tone || tone}`;
    follower.textContent = verdict?.complete ? tr("Show the solution") : tr("Follow along");
    follower.disabled = tone !== "good";
    player.disabled = tone !== "good" || !verdict?.complete;
  }

  function keepInSight() {
    draw();
    // In a tiny window the whole dialog scrolls, and the rank keys must stay under the finger.
    const hasFocus = layout.element.contains(document.activeElement);
    if (hasFocus || getComputedStyle(dialog).display !== "block") layout.reveal(editor.cursor());
  }

  async function play() {
    await draft.saving;
    if (dealing || !dialog.open) return;
    tell("", "");
    dealing = new AbortController();
    const { signal } = dealing;
    try {
      // It is the stored draft that is played, and another tab may just have changed it.
      await draft.load();
      if (!signal.aborted && (await startGame(draft.sheet.rules, { draft: true }, signal)))
        dialog.close();
    } catch (error) {
      if (!signal.aborted) tell(explain(error), "bad");
    }
    dealing = undefined;
  }

  function enter() {
    editor.seek(needsChecking);
    if (text.box.hidden && editor.cursor() < editor.cells().length) keepInSight();
  }

  /** @type {EntryScreen["fill"]} */
  function fillIn({ others, ...found }) {
    const sheet = { ...draft.sheet, rules: found.rules ?? draft.sheet.rules };
    draft.change(withTableau(sheet, found));
    offers.offer(others);
    editor.seek(needsChecking);
    draw();
    layout.reveal(found.doubtful[0] ?? Math.floor(found.ranks.length / 2));
  }

  // With the focus on a dropdown, some browsers send a paste to the page and not to the dialog.
  document.addEventListener("paste", (event) => status.isConnected && text.paste(event), {
    signal: closed,
  });
  closed.addEventListener("abort", () => dealing?.abort());

  const body = [
    h("div", { class: "entry-options" }, ...options.above, text.opener, text.box),
    aside,
    h("div", { class: "entry-cards" }, offers.element, layout.element, options.below),
    options.house,
    h("p", { class: "quiet entry-advice" }, ADVICE),
  ];
  const foot = [status, ...pad.elements, h("div", { class: "row" }, player, follower)];
  return {
    pane: { title: tr("Enter a deal"), body, foot, enter, draw, ...keyboard(editor.keys, layout) },
    screen: { dialog, aside, game: () => gameOf(draft.sheet), tell, fill: fillIn },
  };
}

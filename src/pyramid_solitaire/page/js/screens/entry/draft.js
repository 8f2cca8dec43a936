// The entry's one draft, which every tab shares. Until the app has stored a change, the browser
// keeps it.

import { call, NOT_SAVED, Refusal, sleep } from "../../app/api.js";
import { state } from "../../app/store.js";
import { tr } from "../../base/language.js";
import { explain } from "../../feedback/notices.js";
import { History } from "./history.js";
import { BLANK_SHEET } from "./sheet.js";

/** @typedef {import("./sheet.js").Sheet} Sheet */

const UNSAVED = "pyramid-solitaire-unsaved-entry";
const RETRY_MS = 1000;
const PATIENCE_MS = 8000;
/** Tells this tab's changes from another's, even if the answer to one was lost. */
const TAB = Math.random().toString(36).slice(2);

/** @param {Draft} stored @returns {Sheet} */
function sheetOf(stored) {
  return {
    rules: (stored.rules ?? state.view.rules).choice,
    lists: [stored.slots, ...stored.wastes],
    pass: stored.pass_number,
    text: stored.typed ? stored.text : null,
    target: stored.target,
    mustWin: stored.must_win,
    moves: stored.moves,
    following: stored.following,
    doubtful: stored.doubtful,
  };
}

/** @param {Sheet} sheet @returns {EntryEdit} */
export function editOf({ lists: [slots, ...wastes], pass, text, mustWin, ...rest }) {
  const cards = text === null ? { slots, wastes, pass_number: pass } : { text };
  return { ...cards, ...rest, must_win: mustWin };
}

/** @param {Sheet | undefined} sheet @returns {boolean} whether the browser allowed it */
function keepInBrowser(sheet) {
  try {
    if (sheet) localStorage.setItem(UNSAVED, JSON.stringify(sheet));
    else localStorage.removeItem(UNSAVED);
    return true;
  } catch {
    return false;
  }
}

/** @returns {Sheet | undefined} */
function keptInBrowser() {
  try {
    return JSON.parse(localStorage.getItem(UNSAVED) ?? "");
  } catch {
    return undefined;
  }
}

class EntryDraft extends History {
  /** What the app last said, which is of `sheet` only while `isSaved`. @type {Draft | undefined} */
  verdict;
  isSaved = true;
  /** Why it is not saved, once a try has failed. */
  trouble = "";
  /** The sheet that another tab or device put in place of this one's. @type {Sheet | undefined} */
  fromElsewhere;
  /** @type {() => void} */
  onchange = () => {};
  /** @type {Promise<void> | undefined} */
  saving;
  /** @type {(() => unknown)[]} */
  waiting = [];

  /** Catch up with what is stored. What never reached the app comes after it, as one change. */
  async load() {
    if (!this.isSaved) return;
    const unsaved = keptInBrowser();
    const stored = await call("entry");
    if (!this.isSaved) return;
    if (stored.revision !== this.verdict?.revision) this.giveWayTo(stored);
    if (unsaved) this.change({ ...BLANK_SHEET, ...unsaved });
    this.onchange();
  }

  /** Show the stored draft. Undo brings back what was here before. @param {Draft} stored */
  giveWayTo(stored) {
    const sheet = sheetOf(stored);
    if (this.verdict && JSON.stringify(sheet) !== JSON.stringify(this.sheet)) {
      this.past.push(this.sheet);
      Object.assign(this, { future: [], waiting: [], fromElsewhere: sheet });
    }
    Object.assign(this, { sheet, verdict: stored });
  }

  /** Act once any text has been read. If it cannot be just now, the text is left alone. @param {() => void} action */
  whenRead(action) {
    const isRead = () => this.sheet.text === null || this.isSaved;
    if (isRead()) action();
    else if (!this.trouble) this.saving?.then(() => isRead() && action());
  }

  /** Act, in turn, once the app has judged the sheet. @param {() => unknown} action */
  whenSaved(action) {
    this.waiting.push(action);
    this.catchUp();
  }

  catchUp() {
    while (this.isSaved && this.waiting.length) this.waiting.shift()?.();
  }

  /** @param {Sheet} sheet */
  show(sheet) {
    Object.assign(this, { sheet, isSaved: false });
    keepInBrowser(sheet);
    this.saving ??= this.save();
    this.onchange();
  }

  /** Store the newest sheet, trying for as long as the page is open. */
  async save() {
    for (let sent; sent !== this.sheet; this.onchange()) {
      sent = this.sheet;
      try {
        const signal = AbortSignal.timeout(PATIENCE_MS);
        const edit = { ...editOf(sent), tab: TAB, revision: this.verdict?.revision };
        const verdict = await call("edit_entry", edit, { signal });
        this.trouble = "";
        if (verdict.tab !== TAB) this.giveWayTo(verdict);
        else if (sent === this.sheet) Object.assign(this, { sheet: sheetOf(verdict), verdict });
        else continue;
        sent = this.sheet;
        this.isSaved = true;
        keepInBrowser(undefined);
      } catch (error) {
        const isFinal = error instanceof Refusal && error.status !== NOT_SAVED;
        const advice = keepInBrowser(this.sheet)
          ? tr("Your cards are kept in this browser.")
          : tr("Keep this page open.");
        this.trouble = [tr("Not saved."), explain(error), advice].join(" ");
        if (isFinal) continue;
        this.onchange();
        await sleep(RETRY_MS);
        sent = undefined;
      }
    }
    this.saving = undefined;
    this.catchUp();
  }
}

/** It outlives the dialog, so that saving goes on, and Undo still works when it is opened again. */
export const draft = new EntryDraft();

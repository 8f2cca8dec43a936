// The entry's one draft, with undo. Until the app has stored a change, the browser keeps it.

import { call, NOT_SAVED, Refusal, sleep } from "../../app/api.js";
import { state } from "../../app/store.js";
import { explain } from "../../feedback/notices.js";

/** @typedef {import("./sheet.js").Sheet} Sheet */

const UNSAVED = "pyramid-solitaire-unsaved-entry";
const RETRY_MS = 1000;
const PATIENCE_MS = 8000;

/** @param {Draft} stored @returns {Sheet} */
function sheetOf(stored) {
  return {
    rules: (stored.rules ?? state.view.rules).choice,
    lists: [stored.slots, ...stored.wastes],
    pass: stored.pass_number,
    text: stored.typed ? stored.text : null,
    target: stored.target,
    mustWin: stored.must_win,
  };
}

/** @param {Sheet} sheet @returns {EntryEdit} */
export function editOf({ rules, lists: [slots, ...wastes], pass, text, target, mustWin }) {
  const cards = text === null ? { slots, wastes, pass_number: pass } : { text };
  return { ...cards, rules, target, must_win: mustWin };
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

class EntryDraft {
  /** @type {Sheet} */
  sheet = { rules: {}, lists: [[]], pass: null, text: null, target: null, mustWin: false };
  /** What the app last said, which is of `sheet` only while `isSaved`. @type {Draft | undefined} */
  verdict;
  isSaved = true;
  /** Why it is not saved, once a try has failed. */
  trouble = "";
  /** @type {Sheet[]} */
  past = [];
  /** @type {Sheet[]} */
  future = [];
  /** @type {() => void} */
  onchange = () => {};
  /** @type {Promise<void> | undefined} */
  saving;

  /** Catch up with what is stored. What never reached the app comes after it, as one change. */
  async load() {
    if (!this.isSaved) return;
    const unsaved = keptInBrowser();
    const stored = await call("entry");
    const sheet = sheetOf(stored);
    if (JSON.stringify(stored) !== JSON.stringify(this.verdict)) {
      Object.assign(this, { sheet, verdict: stored, past: [], future: [] });
    }
    if (unsaved) this.change(unsaved);
  }

  /** @param {Sheet} sheet @param {boolean} continues whether Undo takes it back with the last change */
  change(sheet, continues = false) {
    if (!continues) this.past.push(this.sheet);
    this.future = [];
    this.show(sheet);
  }

  undo() {
    this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  /** @param {Sheet[]} from @param {Sheet[]} to */
  travel(from, to) {
    const sheet = from.pop();
    if (!sheet) return;
    to.push(this.sheet);
    this.show(sheet);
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
        const verdict = await call("edit_entry", editOf(sent), { signal });
        this.trouble = "";
        if (sent !== this.sheet) continue;
        sent = sheetOf(verdict);
        Object.assign(this, { sheet: sent, verdict, isSaved: true });
        keepInBrowser(undefined);
      } catch (error) {
        const isFinal = error instanceof Refusal && error.status !== NOT_SAVED;
        const advice = keepInBrowser(this.sheet)
          ? "Your cards are kept in this browser."
          : "Keep this page open.";
        this.trouble = `Not saved. ${explain(error)} ${advice}`;
        if (isFinal) continue;
        this.onchange();
        await sleep(RETRY_MS);
        sent = undefined;
      }
    }
    this.saving = undefined;
  }
}

/** It outlives the dialog, so that saving goes on, and Undo still works after a solution. */
export const draft = new EntryDraft();

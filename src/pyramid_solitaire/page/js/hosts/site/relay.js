// Python, kept level with the journal: it replays that before any call, and after each change of its
// own it tells the stand-in what is on the table.

import { NOT_SAVED, sleep } from "../../app/api.js";
import { tr } from "../../base/language.js";
import { Unreachable } from "../host.js";
import { callEngine } from "./engine.js";
import { showFault, whileLoading } from "./loading.js";
import { site } from "./place.js";
import { reloadOnce } from "./recovery.js";
import { settled } from "./stand-in/journal.js";

/** @typedef {import("../host.js").Reply} Reply */
/** @typedef {import("./stand-in/journal.js").Kept} Kept */

/** These keep Python from all else for seconds. */
const LONG_CALLS = ["import_records", "export_records"];
/** These are of use even when the journal cannot be stored. */
const SAFE_WHEN_BEHIND = ["setup", "export_records"];
const RETRY_MS = 250;

export class Relay {
  #journal;
  #onReplayed;
  #isUp = false;
  #longCalls = 0;
  /** @type {Promise<void> | undefined} */
  #starting;
  /** @type {Promise<unknown>} */
  #replaying = Promise.resolve();
  /** The replay after the one under way. @type {Promise<Reply | undefined> | undefined} */
  #next;

  /**
   * @param {import("./stand-in/storage.js").JournalStorage} journal
   * @param {(kept: Kept) => void} onReplayed told when Python has had the last entry
   */
  constructor(journal, onReplayed) {
    this.#journal = journal;
    this.#onReplayed = onReplayed;
  }

  /** @returns {import("./stand-in/calls.js").EngineState} */
  get engine() {
    if (!this.#isUp) return "loading";
    return this.#longCalls ? "busy" : "free";
  }

  /** Have Python load, however many tries that takes. */
  start() {
    this.#starting ??= (async () => {
      while (!this.#isUp) await this.#catchUp().catch(() => sleep(RETRY_MS));
    })().finally(() => {
      this.#starting = undefined;
    });
    return this.#starting;
  }

  /** The journal has a new entry. A failure is met again, and reported, by the next call. */
  follow() {
    if (this.#isUp) this.#catchUp().catch(() => {});
  }

  /**
   * Make a call, once Python has loaded and caught up. Throws `Unreachable`.
   * @param {string} name @param {string | Blob} body @param {import("../host.js").SendOptions} options
   * @returns {Promise<Reply & {wrote?: boolean}>}
   */
  async send(name, body, options) {
    if (!this.#isUp) await whileLoading(this.start(), options);
    const weight = Number(LONG_CALLS.includes(name));
    this.#longCalls += weight;
    try {
      const kept = await this.#journal.read().catch(() => undefined);
      const refusal = kept?.entries.length === 0 ? undefined : await this.#catchUp();
      if (refusal && !SAFE_WHEN_BEHIND.includes(name)) return refusal;
      const answer = await this.#call(name, body, options.signal);
      if (answer.wrote) await this.#catchUp();
      return answer;
    } finally {
      this.#longCalls -= weight;
    }
  }

  /** @param {string} name @param {string | Blob} body @param {AbortSignal} [signal] */
  async #call(name, body, signal) {
    try {
      return await callEngine(name, body, signal);
    } catch (error) {
      const givenUp = signal?.aborted && signal.reason?.name !== "TimeoutError";
      if (error instanceof Unreachable && !givenUp) {
        this.#isUp = false;
        showFault(error.message);
        this.start();
      }
      throw error;
    }
  }

  /** One replay at a time. Gives a refusal if Python is left behind the journal. */
  #catchUp() {
    this.#next ??= this.#replaying.then(() => {
      this.#next = undefined;
      const replay = this.#replay();
      this.#replaying = replay.catch(() => {});
      return replay;
    });
    return this.#next;
  }

  /** @returns {Promise<Reply | undefined>} */
  async #replay() {
    const sent = await this.#journal.read().catch(() => undefined);
    if (!sent) return this.#unreadable();
    const { id, first, entries, saved } = sent;
    const reply = await this.#call("catch_up", JSON.stringify({ id, first, entries, saved }));
    if (reply.status === 200) await this.#settle(sent, JSON.parse(reply.text));
    this.#isUp = true;
    return reply.status === 200 ? undefined : reply;
  }

  /** If this is not stored, Python is sent the entries again, and passes over them. @param {Kept} sent @param {CaughtUp | null} answer */
  async #settle(sent, answer) {
    if (!answer) return;
    const settle = (/** @type {Kept} */ kept) => settled(kept, sent, answer, site.viewShape);
    const kept = await this.#journal.change(settle).catch(() => undefined);
    if (kept && sent.entries.length && !kept.entries.length) this.#onReplayed(kept);
  }

  /** @returns {Promise<Reply>} */
  async #unreadable() {
    if (reloadOnce()) await new Promise(() => {});
    this.#isUp = true;
    const error = tr("This browser could not use its storage. Reopen the game");
    return { status: NOT_SAVED, text: JSON.stringify({ error }) };
  }
}

// The queue for the search worker. A busy worker hears no message, so a search that is no longer
// wanted is stopped by ending the worker, and another is started from the snapshot.

/** Most searches end by themselves sooner than a worker can be replaced. */
const GRACE_MS = 150;
/** WebAssembly's memory never shrinks, so a worker that has grown past this is replaced. */
const KEPT_BYTES = 64 * 2 ** 20;

/** @typedef {Search & {call: number, finish: (outcome?: Uint8Array) => void}} Ticket */

export class Searches {
  #kit;
  /** @type {Worker | undefined} */
  #worker;
  #loaded = false;
  /** @type {Ticket[]} */
  #waiting = [];
  /** @type {Ticket | undefined} */
  #running;

  /** @param {PythonKit} kit */
  constructor(kit) {
    this.#kit = kit;
  }

  /** Have a worker load, so that the next search need not wait for that. */
  warmUp() {
    if (this.#worker) return;
    const worker = new Worker(new URL("searcher.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => worker === this.#worker && this.#hear(data);
    worker.onerror = (event) => {
      event.preventDefault();
      console.error(`The search worker failed: ${event.message}`);
      if (worker === this.#worker) this.#fail();
    };
    worker.postMessage(this.#kit);
    this.#worker = worker;
  }

  /**
   * The search's outcome, or nothing if the worker failed or the call was dropped.
   * @param {number} call
   * @param {Search} search
   * @returns {Promise<Uint8Array | undefined>}
   */
  run(call, search) {
    return new Promise((finish) => {
      this.#waiting.push({ ...search, call, finish });
      this.#next();
    });
  }

  /** Give no more time to searches that were asked at another revision. @param {number} revision */
  follow(revision) {
    /** @param {Ticket} ticket */
    const isStale = (ticket) => ticket.seconds > 0 && (ticket.revision ?? revision) !== revision;
    const running = this.#running;
    for (const ticket of this.#waiting.filter(isStale)) ticket.seconds = 0;
    if (!running || !isStale(running)) return;
    running.seconds = 0;
    this.#stopSoon(running, () => this.#waiting.push(running));
  }

  /** Give up a call's search. @param {number} call */
  drop(call) {
    const running = this.#running;
    this.#waiting.find((ticket) => ticket.call === call)?.finish();
    this.#waiting = this.#waiting.filter((ticket) => ticket.call !== call);
    if (running?.call !== call) return;
    running.finish();
    this.#stopSoon(running, () => {});
  }

  /** @param {Ticket} ticket @param {() => void} ifStopped */
  #stopSoon(ticket, ifStopped) {
    const worker = this.#worker;
    setTimeout(() => {
      if (this.#worker !== worker || this.#running !== ticket) return;
      this.#end();
      ifStopped();
      this.warmUp();
    }, GRACE_MS);
  }

  /** @param {{outcome?: Uint8Array, memory?: number}} message */
  #hear({ outcome, memory = 0 }) {
    this.#loaded = true;
    this.#running?.finish(outcome);
    this.#running = undefined;
    if (memory > KEPT_BYTES) {
      this.#end();
      this.warmUp();
    }
    this.#next();
  }

  #next() {
    if (this.#running || !this.#waiting.length) return;
    this.warmUp();
    if (!this.#loaded) return;
    const [ticket] = this.#waiting.splice(0, 1);
    this.#running = ticket;
    this.#worker?.postMessage({ job: ticket.job, seconds: ticket.seconds, extras: ticket.extras });
  }

  #fail() {
    for (const ticket of [this.#running, ...this.#waiting.splice(0)]) ticket?.finish();
    this.#end();
  }

  #end() {
    this.#worker?.terminate();
    this.#worker = this.#running = undefined;
    this.#loaded = false;
  }
}

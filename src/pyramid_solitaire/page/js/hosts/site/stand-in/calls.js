// The calls that the stand-in answers in Python's place. A change is in the journal before it is
// answered. Whatever gets no answer here goes to Python.

import { cardsFor, Dealer, daysBetween, dealOf, hasHouseRules, today } from "./dealing.js";
import { isPlay, played, timed, whyRefused, withView } from "./game.js";

/** @typedef {import("./journal.js").Kept} Kept */
/** @typedef {import("./dealing.js").Wanted} Wanted */
/** @typedef {{status: number, body: unknown, wrote?: boolean}} Answer */
/** What a call makes of the table. @typedef {Answer & {standing?: Standing, entry?: JournalEntry}} Outcome */
/** @typedef {"loading" | "busy" | "free"} EngineState */

/**
 * @typedef {object} Surroundings
 * @property {Openings} openings
 * @property {string} shape of this build's views
 * @property {Pick<import("./storage.js").JournalStorage, "read" | "change">} journal
 * @property {(game: string) => Promise<GameSupplement | undefined>} supplement
 * @property {() => Promise<boolean>} hasRecords whether this browser has games that Python stored
 */

const LINK_FIELDS = ["rules", "deal", "daily", "challenge"];

/** A move waits for its warning, so there is none while Python could not give it at once. @type {MoveWarning} */
const NO_WARNING = { reason: null, pattern: null, cards: [] };

/** @param {unknown} body @returns {Answer} */
const ok = (body) => ({ status: 200, body });

/** @param {Standing} standing @returns {Answer} */
const stale = ({ view }) => ({ status: 409, body: { error: "The game has moved on", view } });

/** @param {Standing} standing @param {JournalEntry} entry @returns {Outcome} */
const changed = (standing, entry) => ({ ...ok(standing.view), standing, entry });

export class StandIn {
  #with;
  #dealer;

  /** @param {Surroundings} surroundings */
  constructor(surroundings) {
    this.#with = surroundings;
    this.#dealer = new Dealer(surroundings.openings, surroundings.supplement);
  }

  /**
   * @param {string} call
   * @param {any} asked that call's request
   * @param {EngineState} engine a free one gives the refusals, and all but moves and settings
   * @returns {Promise<Answer | undefined>}
   */
  async answer(call, asked, engine) {
    if (isPlay(call)) {
      const answer = await this.#play(call, asked);
      return answer?.wrote || engine !== "free" ? answer : undefined;
    }
    if (call === "change_settings") return this.#changeSettings(asked);
    if (call === "clock" && engine !== "free") return this.#clock(asked);
    if (call === "warning" && engine !== "free") return ok(NO_WARNING);
    if (call === "guide") return this.#guide();
    if (engine !== "loading") return undefined;
    if (call === "setup") return ok(this.#with.openings.setup);
    if (call === "game") return this.#game();
    if (call === "new") return this.#newGame(asked);
    if (call === "follow_link") return this.#followLink(asked);
    return undefined;
  }

  /** @param {import("./game.js").Play} call @param {AtRevision & {move?: string}} asked */
  #play(call, asked) {
    return this.#changeTable(asked, (standing) => {
      const error = whyRefused(standing, call, asked.move ?? "");
      if (error) return { status: 422, body: { error } };
      return changed(played(standing, call, asked), { ...asked, call });
    });
  }

  /** @param {Record<string, string | number | boolean>} changes */
  #changeSettings(changes) {
    return this.#change((before) => {
      if (!before) return undefined;
      const { revision } = before.view;
      const settings = { ...before.view.settings, ...changes };
      /** @type {JournalEntry} */
      const entry = { call: "change_settings", revision, settings: changes };
      return { ...changed(withView(before, { settings }), entry), body: settings };
    });
  }

  /** Python is given the time with the next change, or the next report. @param {ClockReport} report */
  #clock({ game, elapsed_ms }) {
    return this.#change((before) => {
      const standing = before?.view.id === game ? timed(before, elapsed_ms) : before;
      return standing && { ...ok(standing.view), ...(standing !== before && { standing }) };
    });
  }

  async #game() {
    const known = await this.#standing();
    if (known) return ok(known.view);
    const first = this.#dealer.first();
    // A player whose table is unknown here would take a new deal for the loss of their game.
    if (!first || (await this.#with.hasRecords())) return undefined;
    return this.#change((standing, kept) => {
      if (kept.standing) return standing && ok(standing.view);
      return this.#dealt(first, undefined, {}, false);
    });
  }

  /** Only for a listed deal, and for as long as the player follows it. */
  async #guide() {
    const standing = await this.#standing();
    if (!standing) return undefined;
    const { rules, deal, board } = standing.view;
    const listed = hasHouseRules(rules) ? {} : this.#with.openings.games[rules.name]?.winnable;
    const line = listed?.[`${deal.number}`];
    const made = standing.history.moves.slice(0, board.moves);
    const isFollowed = line && made.every((move, index) => move === line[index]);
    return isFollowed ? ok({ move: line[made.length] ?? null }) : undefined;
  }

  /** @param {NewGame} asked */
  async #newGame(asked) {
    const wanted = await this.#dealer.chosen(asked);
    if (!wanted) return undefined;
    if (asked.park || asked.deal.day) return this.#open(wanted, asked);
    return this.#changeTable(asked, (standing) => this.#dealt(wanted, standing, asked, false));
  }

  /** @param {FollowLink} asked */
  async #followLink(asked) {
    const standing = await this.#standing();
    if (!standing) return undefined;
    const given = new URLSearchParams(asked.query);
    if (!LINK_FIELDS.some((field) => given.get(field))) return ok(standing.view);
    const wanted = await this.#dealer.linked(asked.query, standing.view.settings.difficulty);
    const answer = wanted && (await this.#open(wanted, asked));
    if (answer?.status !== 200 || (wanted?.choice.day ?? "") <= today()) return answer;
    const view = /** @type {View} */ (answer.body);
    return { ...answer, body: { ...view, notice: this.#with.openings.for_tomorrow } };
  }

  /** Open a given deal, and set aside the game on the table. @param {Wanted} wanted @param {AtRevision} asked */
  #open(wanted, asked) {
    const cards = cardsFor(wanted.choice).join(" ");
    return this.#changeTable(asked, (standing) => {
      if (standing.known_deals.includes(cards)) return undefined;
      if (dealOf(standing) === cards && goesOn(standing, wanted)) return ok(standing.view);
      return this.#dealt(wanted, standing, asked, true);
    });
  }

  /** @param {Wanted} wanted @param {Standing | undefined} before @param {Partial<AtRevision>} asked @param {boolean} setAside */
  #dealt(wanted, before, { elapsed_ms }, setAside) {
    const { standing, dealt } = this.#dealer.deal(wanted, before, setAside);
    const revision = standing.view.revision - 1;
    return changed(standing, { call: "deal", revision, elapsed_ms, dealt });
  }

  /** @param {AtRevision} asked @param {(standing: Standing) => Outcome | undefined} change */
  #changeTable({ revision }, change) {
    return this.#change(
      (standing) =>
        standing && (standing.view.revision === revision ? change(standing) : stale(standing)),
    );
  }

  /**
   * @param {(standing: Standing | undefined, kept: Kept) => Outcome | undefined} change
   * @returns {Promise<Answer | undefined>}
   */
  async #change(change) {
    /** @type {Outcome | undefined} */
    let outcome;
    await this.#with.journal.change((kept) => {
      outcome = change(this.tableIn(kept), kept);
      if (!outcome?.standing) return undefined;
      const entries = kept.entries.concat(outcome.entry ?? []);
      return { ...kept, entries, standing: outcome.standing, shape: this.#with.shape };
    });
    return outcome && { status: outcome.status, body: outcome.body, wrote: Boolean(outcome.entry) };
  }

  async #standing() {
    return this.tableIn(await this.#with.journal.read());
  }

  /** The journal's table as of today, if this build can show it. @param {Kept} kept */
  tableIn({ standing, shape }) {
    return standing && shape === this.#with.shape ? dated(standing) : undefined;
  }
}

/** Whether the game on the table is the one that a link to its cards leads to. @param {Standing} standing @param {Wanted} wanted */
function goesOn({ view, has_been_won }, { rules, choice }) {
  if (JSON.stringify(view.rules.choice) !== JSON.stringify(rules.choice) || view.challenge)
    return false;
  if (choice.day) return view.deal.day === choice.day && (view.under_way || has_been_won);
  return view.under_way && view.deal.source !== "practice";
}

/** @param {Standing} standing */
function dated(standing) {
  const [{ daily }, day] = [standing.view, today()];
  if (daily.day === day) return standing;
  const streak = daily.result === "won" && daysBetween(daily.day, day) === 1 ? daily.streak : 0;
  return withView(standing, { daily: { ...daily, day, result: "waiting", streak } });
}

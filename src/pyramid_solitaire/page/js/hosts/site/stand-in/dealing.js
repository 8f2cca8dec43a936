// Dealing a game from what the builder has listed. Whatever is not listed, or not written in the
// usual way, is left to Python. It follows play/new_games.py and play/links.py.

import { tr } from "../../../base/language.js";
import { said } from "../../../base/phrases.js";
import { DECK } from "./board.js";
import { presented } from "./game.js";
import { randomName } from "./journal.js";

/** @typedef {Omit<Dealt, "id" | "rules" | "set_aside">} Choice which cards, and how they were chosen */
/** @typedef {{rules: RulesView, choice: Choice}} Wanted */

const DAY_MS = 86_400_000;

/** The player's own date, as YYYY-MM-DD. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

/** @param {string} first @param {string} second each as YYYY-MM-DD */
export const daysBetween = (first, second) => (Date.parse(second) - Date.parse(first)) / DAY_MS;

/** The cards of a numbered deal. The shuffle never changes. @param {number} number */
export function shuffled(number) {
  const cards = [...DECK];
  for (let last = cards.length - 1, x = number; last > 0; last -= 1) {
    x = (214013 * x + 2531011) % 2 ** 31;
    const other = (x >> 16) % (last + 1);
    [cards[last], cards[other]] = [cards[other], cards[last]];
  }
  return cards.reverse();
}

/** @param {Choice} choice */
export function cardsFor({ number, cards }) {
  return number ? shuffled(number) : (cards?.match(/../g) ?? []);
}

/** @param {number} count */
const randomBelow = (count) => Math.floor(Math.random() * count);

export class Dealer {
  #openings;
  #supplement;

  /**
   * @param {Openings} openings
   * @param {(game: string) => Promise<GameSupplement | undefined>} supplement
   */
  constructor(openings, supplement) {
    this.#openings = openings;
    this.#supplement = supplement;
  }

  /** A first visit's game. */
  first() {
    const { rules, settings } = this.#openings.view;
    return wanted(rules, this.#random(rules, settings.difficulty));
  }

  /** @param {NewGame} asked */
  async chosen({ rules: named, deal }) {
    const rules = await this.#rules(named);
    if (!rules) return undefined;
    if (deal.difficulty) return wanted(rules, this.#random(rules, deal.difficulty));
    if (deal.day) return wanted(rules, await this.#daily(rules, deal.day, 0));
    return wanted(rules, this.#numbered(`${deal.number}`));
  }

  /** @param {string} query @param {Difficulty} difficulty for a link that names only a game */
  async linked(query, difficulty) {
    const given = Object.fromEntries(new URLSearchParams(query));
    const { deal, daily } = given;
    const rules = await this.#rules({ ...given, name: given.rules });
    if (!rules || given.challenge || (deal && daily)) return undefined;
    // A friend in another time zone may be a day ahead.
    if (daily) return wanted(rules, await this.#daily(rules, daily, 1));
    if (deal) return wanted(rules, this.#numbered(deal) ?? spelledOut(deal));
    return wanted(rules, this.#random(rules, difficulty));
  }

  /**
   * Deal a game, and give its entry for the journal.
   * @param {Wanted} wanted
   * @param {Standing | undefined} before the table that it replaces
   * @param {boolean} set_aside whether that game is kept
   * @returns {{standing: Standing, dealt: Dealt}}
   */
  deal({ rules, choice }, before, set_aside) {
    const { number = null, source, day = null } = choice;
    const [cards, id, size] = [cardsFor(choice), randomName(16), rules.slots.length];
    const around = before?.view ?? this.#openings.view;
    const canGoOn = around.under_way && (around.challenge || around.board.status !== "stuck");
    const waiting = around.set_aside + Number(Boolean(set_aside && canGoOn));
    const isKnown = before && (waiting > around.set_aside || (around.deal.day && around.win));
    const standing = presented({
      view: {
        ...this.#openings.view,
        id,
        // As in Python, an empty table starts from the clock.
        revision: (before?.view.revision ?? Date.now()) + 1,
        rules,
        deal: {
          number,
          source,
          day,
          winnable: source === "winnable" || source === "daily",
          suited: true,
        },
        set_aside: waiting,
        parked: waiting > 0,
        daily: around.daily,
        settings: around.settings,
        sharing: sharing(rules, choice),
      },
      tables: this.#openings.games[rules.name].tables,
      start: {
        tableau: cards.slice(0, size),
        stock: cards.slice(size),
        wastes: Array.from({ length: rules.wastes }, () => []),
        pass: 1,
      },
      history: { moves: [], cursor: 0, earlier: [], later: [] },
      has_been_won: false,
      rank: null,
      goal: "",
      known_deals: [...(before?.known_deals ?? []), ...(isKnown ? [dealOf(before)] : [])],
    });
    return { standing, dealt: { ...choice, id, rules: rules.choice, set_aside } };
  }

  /** @param {NewGame["rules"]} choice @returns {Promise<RulesView | undefined>} */
  async #rules(choice) {
    const name = choice.name ?? this.#openings.view.rules.name;
    const game = this.#openings.setup.games.find((each) => each.name === name);
    const query = game?.house_rules
      .filter(({ field, value }) => `${choice[field] ?? value}` !== value)
      .map(({ field }) => `${field}=${choice[field]}`)
      .join("&");
    if (!game || !query) return game;
    const changes = (await this.#supplement(game.name))?.house[query];
    return changes && { ...game, ...changes };
  }

  /** @param {RulesView} rules @param {Difficulty} source @returns {Choice | undefined} */
  #random(rules, source) {
    const { setup, games } = this.#openings;
    if (source === "any") return { source, number: 1 + randomBelow(setup.max_deal_number) };
    if (source !== "winnable" || hasHouseRules(rules)) return undefined;
    const numbers = Object.keys(games[rules.name].winnable);
    return { source, number: Number(numbers[randomBelow(numbers.length)]) };
  }

  /** @param {string} text @returns {Choice | undefined} */
  #numbered(text) {
    const isDeal = /^[1-9]\d*$/.test(text) && Number(text) <= this.#openings.setup.max_deal_number;
    return isDeal ? { source: "numbered", number: Number(text) } : undefined;
  }

  /**
   * @param {RulesView} rules @param {string} text @param {number} ahead the days past today it may be
   * @returns {Promise<Choice | undefined>}
   */
  async #daily(rules, text, ahead) {
    const day = text === "today" ? today() : text;
    const isDay = new Date(day).toJSON()?.slice(0, 10) === day;
    const daysOn = daysBetween(today(), day);
    // Only Python knows whether an older one has been won.
    if (!isDay || daysOn < -1 || daysOn > ahead || hasHouseRules(rules)) return undefined;
    const listed = await this.#supplement(rules.name);
    const number = listed?.dailies[daysBetween(listed.first_day, day)];
    return number ? { source: "daily", number, day } : undefined;
  }
}

/** The cards of the game on the table, as `known_deals` has them. @param {Standing} standing */
export function dealOf({ start }) {
  return [...start.tableau, ...start.stock].join(" ");
}

/** @param {RulesView} rules @param {Choice | undefined} choice @returns {Wanted | undefined} */
const wanted = (rules, choice) => choice && { rules, choice };

/** @param {RulesView} rules */
export const hasHouseRules = (rules) => Object.keys(rules.house).length > 0;

/** @param {string} cards @returns {Choice | undefined} */
function spelledOut(cards) {
  const isDeck = cards.match(/..?/g)?.sort().join() === DECK.toSorted().join();
  return isDeck ? { source: "entered", cards } : undefined;
}

/** @param {RulesView} rules @param {Choice} choice @returns {Sharing} */
function sharing(rules, { number, cards, day }) {
  const { name, ...house } = rules.choice;
  const fields = new URLSearchParams({ rules: name, ...house });
  fields.set(day ? "daily" : "deal", `${day ?? number ?? cards}`);
  return {
    query: `?${fields}`,
    text: tr("Pyramid Solitaire, {game}.", { game: said(rules.title) }),
  };
}

// The records: figures, progress, and recent games.

import { reviewGame } from "../../app/advice.js";
import { call } from "../../app/api.js";
import { state } from "../../app/store.js";
import { button, fill, h } from "../../base/dom.js";
import { icon } from "../../base/icons.js";
import {
  counted,
  dealMarks,
  dealName,
  duration,
  moment,
  percent,
  SOURCES,
} from "../../base/words.js";
import { confirm, openDialog } from "../widgets/dialog.js";
import { dropdown } from "../widgets/fields.js";
import { starter } from "../widgets/starter.js";
import { progressChart } from "./chart.js";
import { resume } from "./in-progress.js";
import { transferControls } from "./transfer.js";

const RESULTS = { won: "Won", lost: "Lost", playing: "In play" };

/** @param {number | null} value @param {(value: number) => string} written */
function figure(value, written = (number) => Math.round(number).toLocaleString("en")) {
  return value === null ? "–" : written(value);
}

/** @param {Records} records */
function figures(records) {
  const { par_total: par } = records;
  const values = {
    Played: figure(records.played),
    Won: figure(records.won),
    "Win rate": figure(records.win_rate, percent),
    Streak: figure(records.streak),
    "Best streak": figure(records.best_streak),
    "Best time": figure(records.best_ms, duration),
    "Fewest moves": figure(records.fewest_moves),
    "Best points": figure(records.best_points),
    "Average points": figure(records.average_points),
    ...(par?.games ? { [`Par total, last ${counted(par.games, "game")}`]: figure(par.total) } : {}),
  };
  const tiles = Object.entries(values).map(([name, value]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, value)),
  );
  return h("dl", { class: "figures" }, ...tiles);
}

/** @typedef {Record<"review" | "resume", (game: PastGame) => unknown>} GameActions */

/** @param {PastGame} game @param {GameActions} actions */
function gameRow(game, actions) {
  const when = game.started_ms === null ? "" : moment(game.started_ms);
  const note = (/** @type {string[]} */ ...parts) =>
    h("span", { class: "quiet" }, parts.join(" · "));
  const result = `${RESULTS[game.result]}${game.assisted ? ", assisted" : ""}`;
  const words = h(
    "p",
    {},
    h("span", {}, h("strong", { class: game.result === "won" && "good" }, result), " ", note(when)),
    note(dealName(game.deal), ...dealMarks(game.deal).slice(-1)),
    note(counted(game.moves, "move"), duration(game.elapsed_ms), counted(game.points, "point")),
  );
  /** @param {string} verb @param {(game: PastGame) => unknown} action */
  const offer = (verb, action) =>
    button(verb, () => action(game), { "aria-label": `${verb} the game of ${when}` });
  const goOn = game.result === "playing" && offer("Resume", actions.resume);
  return h("li", { tabindex: -1 }, words, h("div", {}, goOn, offer("Review", actions.review)));
}

/**
 * @param {Records} first
 * @param {(skip: number) => Promise<Records>} fetchPage
 * @param {GameActions} actions
 * @param {import("../widgets/dialog.js").TroubleLine} trouble
 */
function recentGames(first, fetchPage, actions, trouble) {
  const list = h("ul", { class: "past-games", "aria-label": "Recent games" });
  const damage = h("p", { class: "bad" });
  // A page is asked for twice by a double click, and shifted by a game begun in another window.
  const listed = new Set();
  let [fetched, unreadable] = [0, 0];

  /** @param {Records} page @param {number} skip */
  function add(page, skip) {
    if (skip !== fetched) return;
    fetched += page.recent.length + page.unreadable;
    unreadable += page.unreadable;
    const rows = page.recent.filter(({ id }) => !listed.has(id)).map((g) => gameRow(g, actions));
    for (const { id } of page.recent) listed.add(id);
    list.append(...rows);
    if (skip) rows[0]?.focus({ preventScroll: true });
    more.hidden = fetched >= page.played;
    if (unreadable) damage.textContent = `${counted(unreadable, "game")} could not be read.`;
  }

  const more = button("Earlier games", () => {
    const skip = fetched;
    return trouble.attempt(async () => add(await fetchPage(skip), skip));
  });
  add(first, 0);
  return [h("h3", {}, "Recent games"), list, damage, more];
}

function noGames() {
  const words = "No games here yet. A game counts from its first move.";
  return h("p", { class: "quiet nothing" }, icon("records"), words);
}

export function openRecords() {
  // A challenge's boards are in no game's records.
  const first = state.view.challenge ? state.setup.games[0] : state.view.rules;
  /** @type {RecordsRequest} */
  let chosen = { rules: first.choice };
  const { element: reports, start, trouble } = starter();
  const ruleSets = h("div");
  const summary = h("div", { class: "stack" });
  const games = h("section", { class: "stack tight" });

  /** @type {GameActions} */
  const actions = {
    resume: (game) => start("Resuming…", (signal) => resume(game.id, signal)),
    async review(game) {
      const warning = "A review looks at the stock, so this game will be marked assisted.";
      const marks = game.result === "playing" && !game.assisted;
      if (marks && !(await confirm("Review a game in play?", warning, "Review it", "Cancel")))
        return;
      dialog.close();
      reviewGame(game.id, true);
    },
  };

  /** @param {Partial<RecordsRequest>} changes */
  async function load(changes) {
    const asked = { ...chosen, ...changes };
    chosen = asked;
    const fetchPage = (/** @type {number} */ skip) => call("records", { ...asked, skip });
    const records = await fetchPage(0);
    if (asked !== chosen) return records;
    const chart = records.progress.length > 0 && progressChart(records, summary.clientWidth);
    fill(summary, figures(records), chart);
    const list = records.played ? recentGames(records, fetchPage, actions, trouble) : [noGames()];
    fill(games, ...list);
    return records;
  }

  /** @param {RulesLabel[]} played */
  function offerRuleSets(played) {
    const titles = [first, ...played].map(
      ({ choice, title }) => /** @type {const} */ ([JSON.stringify(choice), title]),
    );
    const onchange = (/** @type {string} */ choice) =>
      trouble.attempt(() => load({ rules: JSON.parse(choice) }));
    fill(ruleSets, dropdown("Game", [...new Map(titles)], JSON.stringify(chosen.rules), onchange));
  }

  const loadAll = () => trouble.attempt(async () => offerRuleSets((await load({})).rule_sets));
  const sources = dropdown("Deals", [["", "All"], ...Object.entries(SOURCES)], "", (source) =>
    trouble.attempt(() => load({ source: source ? /** @type {Source} */ (source) : null })),
  );
  offerRuleSets([]);
  const filters = h("div", {}, ruleSets, sources);
  const dialog = openDialog("Records", [h("div", { class: "stack" }, filters, summary), games], {
    size: "wide",
    style: "columns growing records",
    foot: [reports, ...transferControls(trouble, loadAll)],
  });
  loadAll();
}

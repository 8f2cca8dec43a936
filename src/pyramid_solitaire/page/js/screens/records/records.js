// The records: figures, progress, slips, puzzles, and recent games.

import { reviewGame } from "../../app/advice.js";
import { call } from "../../app/api.js";
import { state } from "../../app/store.js";
import { button, fill, h } from "../../base/dom.js";
import { icon } from "../../base/icons.js";
import { amount, tr, trc, trn } from "../../base/language.js";
import { dealMarks, dealName, duration, moment, percent, SOURCES } from "../../base/words.js";
import { openPuzzle } from "../puzzles/puzzles.js";
import { confirm, openDialog } from "../widgets/dialog.js";
import { dropdown } from "../widgets/fields.js";
import { starter } from "../widgets/starter.js";
import { progressChart } from "./chart.js";
import { resume } from "./in-progress.js";
import { judgeOneGame, slipSection } from "./slips.js";
import { transferControls } from "./transfer.js";

/** The slips are drawn afresh each time that so many more games have been looked through. */
const GAMES_A_DRAWING = 10;

const RESULTS = { won: trc("result", "Won"), lost: tr("Lost"), playing: tr("In play") };
const ASSISTED = {
  won: tr("Won, assisted"),
  lost: tr("Lost, assisted"),
  playing: tr("In play, assisted"),
};

/** @param {number | null} value @param {(value: number) => string} written */
function figure(value, written = (number) => amount(Math.round(number))) {
  return value === null ? "–" : written(value);
}

/** @param {Records} records */
function figures(records) {
  const { par_total: par } = records;
  const values = {
    [tr("Played")]: figure(records.played),
    [trc("number of games", "Won")]: figure(records.won),
    [tr("Win rate")]: figure(records.win_rate, percent),
    [tr("Streak")]: figure(records.streak),
    [tr("Best streak")]: figure(records.best_streak),
    [tr("Best time")]: figure(records.best_ms, duration),
    [tr("Fewest moves")]: figure(records.fewest_moves),
    [tr("Best points")]: figure(records.best_points),
    [tr("Average points")]: figure(records.average_points),
    ...(par?.games
      ? {
          [trn("Par total, last {count} game", "Par total, last {count} games", par.games)]: figure(
            par.total,
          ),
        }
      : {}),
  };
  return tilesOf(values);
}

/** @param {PuzzleStanding} standing */
function puzzleFigures({ rating, tried, best_run }) {
  const values = {
    [tr("Rating")]: `${rating}`,
    [tr("Tried")]: figure(tried),
    [tr("Best run")]: figure(best_run),
  };
  return h("section", { class: "stack tight" }, h("h3", {}, tr("Puzzles")), tilesOf(values));
}

/** @param {Record<string, string>} values by name */
function tilesOf(values) {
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
  const result = (game.assisted ? ASSISTED : RESULTS)[game.result];
  const clean = { class: "good clean", title: tr("No Hint, Undo or Restart") };
  const outcome = game.clean
    ? h("strong", clean, icon("star"), tr("Clean win"))
    : h("strong", { class: game.result === "won" && "good" }, result);
  const words = h(
    "p",
    {},
    h("span", {}, outcome, " ", note(when)),
    note(dealName(game.deal), ...dealMarks(game.deal).slice(-1)),
    note(
      trn("{count} move", "{count} moves", game.moves),
      duration(game.elapsed_ms),
      trn("{count} point", "{count} points", game.points),
    ),
  );
  /** @param {string} verb @param {string} label @param {(game: PastGame) => unknown} action */
  const offer = (verb, label, action) => button(verb, () => action(game), { "aria-label": label });
  const goOn =
    game.result === "playing" &&
    offer(tr("Resume"), tr("Resume the game of {when}", { when }), actions.resume);
  return h(
    "li",
    { tabindex: -1 },
    words,
    h(
      "div",
      {},
      goOn,
      offer(tr("Review"), tr("Review the game of {when}", { when }), actions.review),
    ),
  );
}

/**
 * @param {Records} first
 * @param {(skip: number) => Promise<Records>} fetchPage
 * @param {GameActions} actions
 * @param {import("../widgets/dialog.js").TroubleLine} trouble
 */
function recentGames(first, fetchPage, actions, trouble) {
  const list = h("ul", { class: "past-games", "aria-label": tr("Recent games") });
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
    if (unreadable)
      damage.textContent = trn(
        "{count} game could not be read.",
        "{count} games could not be read.",
        unreadable,
      );
  }

  const more = button(tr("Earlier games"), () => {
    const skip = fetched;
    return trouble.attempt(async () => add(await fetchPage(skip), skip));
  });
  add(first, 0);
  return [h("h3", {}, tr("Recent games")), list, damage, more];
}

function noGames() {
  const words = tr("No games here yet. A game counts from its first move.");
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
  const slips = h("div", { class: "slips" });
  const games = h("section", { class: "stack tight" });

  /** @type {GameActions} */
  const actions = {
    resume: (game) => start(tr("Resuming…"), (signal) => resume(game.id, signal)),
    async review(game) {
      const warning = tr("A review looks at the stock, so this game will be marked assisted.");
      const marks = game.result === "playing" && !game.assisted;
      if (
        marks &&
        !(await confirm(tr("Review a game in play?"), warning, tr("Review it"), tr("Cancel")))
      )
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
    const chart = records.win_rate !== null && progressChart(records, summary.clientWidth);
    const puzzles = records.puzzles.tried > 0 && puzzleFigures(records.puzzles);
    fill(summary, figures(records), chart, slips, puzzles);
    drawSlips(records);
    const list = records.played ? recentGames(records, fetchPage, actions, trouble) : [noGames()];
    fill(games, ...list);
    return records;
  }

  /** @param {Records} records */
  function drawSlips(records) {
    const retry = () =>
      start(tr("Setting a puzzle…"), (signal) => openPuzzle({ slip: true }, "records", signal));
    fill(slips, slipSection(records, summary.clientWidth, retry));
  }

  /** Look through any games that have not been, for as long as the records are open. */
  async function findSlips() {
    for (let found = GAMES_A_DRAWING; found === GAMES_A_DRAWING; ) {
      found = 0;
      while (found < GAMES_A_DRAWING && dialog.open && (await judgeOneGame())) found += 1;
      const asked = chosen;
      const records = found > 0 && dialog.open && (await call("records", asked));
      if (records && asked === chosen) drawSlips(records);
    }
  }

  /** @param {RulesLabel[]} played */
  function offerRuleSets(played) {
    const titles = [first, ...played].map(
      ({ choice, title }) => /** @type {const} */ ([JSON.stringify(choice), title]),
    );
    const onchange = (/** @type {string} */ choice) =>
      trouble.attempt(() => load({ rules: JSON.parse(choice) }));
    fill(
      ruleSets,
      dropdown(tr("Game"), [...new Map(titles)], JSON.stringify(chosen.rules), onchange),
    );
  }

  const loadAll = () =>
    trouble.attempt(async () => {
      offerRuleSets((await load({})).rule_sets);
      await findSlips();
    });
  const sources = dropdown(
    tr("Deals"),
    [["", tr("All")], ...Object.entries(SOURCES)],
    "",
    (source) =>
      trouble.attempt(() => load({ source: source ? /** @type {Source} */ (source) : null })),
  );
  offerRuleSets([]);
  const filters = h("div", {}, ruleSets, sources);
  const dialog = openDialog(
    tr("Records"),
    [h("div", { class: "stack" }, filters, summary), games],
    {
      size: "wide",
      style: "columns growing records",
      foot: [reports, ...transferControls(trouble, loadAll)],
    },
  );
  loadAll();
}

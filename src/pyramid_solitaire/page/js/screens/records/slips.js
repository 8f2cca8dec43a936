// Slips: finding them in finished games while the player rests, and showing them in the records.

import { call, Refusal } from "../../app/api.js";
import { state, subscribe } from "../../app/store.js";
import { button, h } from "../../base/dom.js";
import { amount, tr, trn } from "../../base/language.js";
import { Unreachable } from "../../hosts/host.js";
import { slipChart } from "./chart.js";

/** The solver is borrowed only once nothing has been done for this long, and for so many games. */
const REST_MS = 4000;
const GAMES_A_REST = 5;

/** Whether a game was looked through. One that cannot be now is left for later. */
export async function judgeOneGame() {
  try {
    return (await call("find_slips", undefined, { quiet: true })).judged;
  } catch (error) {
    if (error instanceof Refusal || error instanceof Unreachable) return false;
    throw error;
  }
}

export function findSlipsAtRest() {
  let isDue = true;
  let timer = 0;

  async function search() {
    const mine = timer;
    for (let games = 0; isDue && timer === mine && games < GAMES_A_REST; games += 1) {
      isDue = await judgeOneGame();
    }
  }

  function awaitRest() {
    clearTimeout(timer);
    timer = setTimeout(search, REST_MS);
  }

  subscribe(["view"], ({ view }) => {
    isDue ||= view.id !== state.view.id;
  });
  subscribe(["inputs"], awaitRest);
  awaitRest();
}

/** @param {Slips} slips */
function byPattern({ patterns }) {
  const most = Math.max(...patterns.map(({ slips }) => slips));
  const rows = patterns.map(({ title, slips }) => {
    const bar = h("dd", {}, amount(slips));
    bar.style.setProperty("--share", String(slips / most));
    return h("div", {}, h("dt", {}, title), bar);
  });
  return h("dl", { class: "patterns" }, ...rows);
}

/** @param {Records} records @param {number} width @param {() => unknown} onRetry */
export function slipSection({ slips, unit }, width, onRetry) {
  if (!slips.games) return undefined;
  const rate = amount(Math.round((100 * slips.slips) / slips.games) / 100);
  const told = trn(
    "{rate} a game, over {count} game.",
    "{rate} a game, over {count} games.",
    slips.games,
    { rate },
  );
  const meaning = tr("A slip is a losing move that the cards seen warned of.");
  const hasTrend = slips.slips > 0 && slips.periods.filter(({ games }) => games).length > 1;
  return h(
    "section",
    { class: "stack tight" },
    h("h3", {}, tr("Slips")),
    h("p", { class: "quiet" }, told, " ", meaning),
    hasTrend && slipChart(slips.periods, unit, width),
    slips.slips > 0 && byPattern(slips),
    slips.due > 0 && button(trn("Retry {count} slip", "Retry {count} slips", slips.due), onRetry),
  );
}

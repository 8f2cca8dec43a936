// Plays seeded random games through the site's stand-in, for test_stand_in.py to compare with Python.
// Reads {openings, supplements, games} as JSON, and writes the steps of each game.

import { readFileSync } from "node:fs";
import { StandIn } from "../../src/pyramid_solitaire/page/js/hosts/site/stand-in/calls.js";
import { emptyJournal } from "../../src/pyramid_solitaire/page/js/hosts/site/stand-in/journal.js";

const { openings, supplements, games } = JSON.parse(readFileSync(0, "utf8"));

function chance(seed) {
  let x = seed;
  return (count) => {
    x = (x * 48271) % 2147483647;
    return x % count;
  };
}

/** A removal more often than not, and unless `forward` a step back now and then. */
function randomCall(view, below, forward) {
  const others = ["undo", "redo", "restart"].filter((call) => view[`can_${call}`] && !forward);
  const { legal } = view.board;
  const wanders = (!forward && below(20) === 0) || !legal.length;
  if (wanders || (view.can_redo && below(3) === 0)) return others[below(others.length)];
  return legal[below(4) ? 0 : below(legal.length)];
}

/** A game starts from a link, or from a table that Python has set. */
async function play({ link, standing, line = [], steps, seed, forward }) {
  let kept = { ...emptyJournal(), standing, shape: "" };
  const journal = { read: async () => kept, change: async (next) => (kept = next(kept) ?? kept) };
  const supplement = async (game) => supplements[game];
  const standIn = new StandIn({
    openings,
    shape: "",
    journal,
    supplement,
    hasRecords: () => false,
  });
  const ask = async (call, fields) => {
    const revision = kept.standing?.view.revision;
    return (await standIn.answer(call, { revision, ...fields }, "loading"))?.body;
  };

  let view = await ask("game");
  if (link) view = await ask("follow_link", { query: link });
  const views = [view];
  const below = chance(seed);
  for (let step = 0; view && step < line.length + steps; step += 1) {
    const next = line[step] ?? randomCall(view, below, forward);
    if (!next) break;
    const isMove = !["undo", "redo", "restart"].includes(next);
    const fields = { elapsed_ms: 1000 * step, ...(isMove && { move: next }) };
    view = await ask(isMove ? "move" : next, fields);
    views.push(view);
  }
  const lean = (each, index) => (index ? { ...each, rules: undefined } : each);
  return { entries: kept.entries, views: view ? views.map(lean) : null };
}

const played = [];
for (const game of games) played.push(await play(game));
process.stdout.write(JSON.stringify(played));

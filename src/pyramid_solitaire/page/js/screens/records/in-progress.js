// The games in progress, to resume or give up.

import { call } from "../../app/api.js";
import { change } from "../../app/session.js";
import { state } from "../../app/store.js";
import { button, fill, h } from "../../base/dom.js";
import { tr, trn } from "../../base/language.js";
import { dealMarks, dealName, LEVELS, shortDay } from "../../base/words.js";
import { confirm } from "../widgets/dialog.js";
import { starter } from "../widgets/starter.js";

/** A game's title, which one it is, and how far it has got. @param {GameInProgress} game */
function describe({ rules, deal, challenge, moves, cards_left, stuck }) {
  if (challenge) {
    const { title, level, day, progress } = challenge;
    return [title, `${LEVELS[level]} · ${day ? shortDay(day) : rules.title}`, progress];
  }
  const which = deal.day ? dealMarks(deal)[0] : dealName(deal);
  const left = stuck
    ? trn("stuck with {count} card left", "stuck with {count} cards left", cards_left)
    : trn("{count} card left", "{count} cards left", cards_left);
  return [rules.title, which, `${trn("{count} move", "{count} moves", moves)}, ${left}`];
}

/** Go back to a game, setting aside the one on the table. @param {string} game its id @param {AbortSignal} signal */
export async function resume(game, signal) {
  return game === state.view.id || change("resume", { game }, signal);
}

export function gamesInProgress() {
  const { element: reports, start, trouble } = starter();
  const list = h("ul", { class: "rows" });
  const heading = h("h3", { tabindex: -1 }, tr("Games in progress"));
  const element = h("section", { class: "stack tight in-progress" }, heading, reports, list);

  /** Hold the list's place, so that nothing moves under a finger as it arrives. @param {number} rows */
  function makeRoom(rows) {
    list.style.setProperty("--rows", `${rows}`);
    element.hidden = rows === 0;
  }

  async function load() {
    // Quietly, or the site's loading bar would push the menu's tiles from under a finger.
    const { games } = await call("games_in_progress", undefined, { quiet: true });
    fill(list, ...games.map(row));
    makeRoom(games.length);
  }

  /** @param {GameInProgress} game @param {string} name */
  async function giveUp(game, name) {
    const cost = game.counts_as_loss
      ? tr("It will count as a loss.")
      : tr("It cannot be resumed after.");
    if (
      !(await confirm(tr("Give up this game?"), `${name}. ${cost}`, tr("Give up"), tr("Keep it")))
    )
      return;
    await start(tr("Giving it up…"), async (signal) => {
      const done = await change("give_up", { game: game.id }, signal);
      if (done && game.on_the_table) return true;
      await load();
      heading.focus();
      return false;
    });
  }

  /** @param {GameInProgress} game */
  function row(game) {
    const [title, which, progress] = describe(game);
    const name = `${title}, ${which}`;
    const open = button(
      [
        h(
          "span",
          {},
          h("strong", {}, title),
          h("span", { class: "quiet" }, which),
          h("span", { class: "quiet" }, progress),
        ),
        h("span", { class: "verb" }, game.on_the_table ? tr("Continue") : tr("Resume")),
      ],
      () => start(tr("Resuming…"), (signal) => resume(game.id, signal)),
      { class: "item", "aria-current": game.on_the_table && "true" },
    );
    const end = button(tr("Give up"), () => giveUp(game, name), {
      class: "plain minor",
      "aria-label": tr("Give up {game}", { game: name }),
    });
    return h("li", {}, open, end);
  }

  makeRoom(state.view.set_aside + Number(state.view.under_way));
  return { element, load: () => trouble.attempt(load) };
}

// Seen cards: a strip under the table, with a count of each rank and the order of the stock and waste.

import { changeSettings } from "../app/settings.js";
import { state, subscribe } from "../app/store.js";
import { byId, fill, h } from "../base/dom.js";
import { iconButton } from "../base/icons.js";
import { tr } from "../base/language.js";
import { printed } from "../base/words.js";
import { report } from "../feedback/notices.js";
import { focusTable } from "../table/marks.js";
import { stockAndWaste } from "../table/strip.js";

/** Each rank beside the one that it pairs with, where it has just one. @param {View} view */
function inPairs({ rules, tracker }) {
  const paired = rules.help.pairs.flatMap((pair) =>
    tracker.filter(({ rank }) => pair.includes(rank)),
  );
  if (paired.length !== tracker.length) return [tracker];
  return rules.help.pairs.map((pair) => paired.filter(({ rank }) => pair.includes(rank)));
}

/** @param {View} view */
function tally(view) {
  const groups = inPairs(view);
  const ranks = groups.flat();
  const known = view.board.stock_order.map((card) => card[0]);
  /** @param {string} name @param {(count: RankCount) => number} figure */
  const row = (name, figure) => {
    const cells = ranks.map(figure).map((n) => h("td", { class: !n && "none" }, String(n)));
    return h("tr", {}, h("th", { scope: "row" }, name), ...cells);
  };
  const heads = ranks.map(({ rank }) => h("th", { scope: "col" }, printed(rank)));
  return h(
    "table",
    {},
    ...[1, ...groups.map((group) => group.length)].map((span) => h("colgroup", { span })),
    h("tr", {}, h("td"), ...heads),
    row(tr("In play"), ({ tableau, waste, stock }) => tableau + waste + stock),
    row(tr("Not seen"), ({ rank, stock }) => stock - known.filter((each) => each === rank).length),
  );
}

export function toggleSeen() {
  return changeSettings({ seen_cards: !state.settings.seen_cards }).catch(report);
}

export function mountSeen() {
  const panel = byId("seen");
  const close = iconButton("close", tr("Hide seen cards"), toggleSeen, "plain");
  const cards = h("div");
  fill(panel, cards, close);
  function draw() {
    const { view, settings, playback, ending, paused } = state;
    const hadFocus = close === document.activeElement;
    panel.hidden = !settings.seen_cards || Boolean(playback) || ending === "open";
    panel.classList.toggle("paused", paused);
    if (panel.hidden) return hadFocus && focusTable();
    fill(cards, tally(view), view.rules.wastes > 0 && stockAndWaste(view.board));
  }
  subscribe(["view"], ({ view }) => view.revision !== state.view.revision && draw());
  subscribe(["settings", "playback", "ending", "paused"], draw);
  draw();
}

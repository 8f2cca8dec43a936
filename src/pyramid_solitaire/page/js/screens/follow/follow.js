// Follow along: the next move in a game that is being played somewhere else.

import { button, h, set } from "../../base/dom.js";
import { icon } from "../../base/icons.js";
import { tr, trn } from "../../base/language.js";
import { percent } from "../../base/words.js";
import { draft } from "../entry/draft.js";
import { rankKeys } from "../entry/keys.js";
import { gameOf } from "../entry/options.js";
import { cleared } from "../entry/sheet.js";
import { typist } from "../entry/typing.js";
import { copyText } from "../widgets/clipboard.js";
import { adviser } from "./adviser.js";
import { followedBoard } from "./board.js";
import { afterMoves, afterRank, removalOf, turnOf, withFace, withoutNextUnseen } from "./moves.js";
import { asText, stepList } from "./steps.js";

/** @typedef {import("../entry/sheet.js").Sheet} Sheet */

/**
 * What the player is told, and what the main button does.
 * @typedef {object} Prompt
 * @property {string} order
 * @property {string} [note]
 * @property {string} [badge]
 * @property {[label: string, action: () => void]} [action]
 */

/** @type {AdvisedStep[]} */
const NO_STEPS = [];

/** @param {() => void} redraw @returns {import("../entry/entry.js").Pane} */
export function followPane(redraw) {
  const advice = adviser(redraw);
  const board = followedBoard(
    (spot) => onTable((table) => choose(spot, table)),
    () => onTable((table) => play(table, turnOf(table))),
  );
  const list = stepList(tick);
  const ranks = rankKeys(put);
  const [order, badge, note] = [h("strong"), h("span", { class: "chance" }), h("p")];
  const main = button("", () => onTable((table) => prompt(table).action?.[1]()), {
    class: "primary",
  });
  const tools = {
    undo: tool("undo", tr("Undo"), () => onTable(undo)),
    restart: tool("restart", tr("Restart"), () => draft.change({ ...draft.sheet, moves: [] })),
    edit: tool("enter", tr("Edit cards"), () => draft.change({ ...draft.sheet, following: false })),
    fresh: tool("deal", tr("New deal"), () =>
      draft.change({ ...cleared(draft.sheet), pass: null }),
    ),
    copy: tool("copy", tr("Copy"), copy),
  };
  /** The card that was tapped, to be paired or mended. @type {Spot | undefined} */
  let chosen;
  /** The cell that the last rank went into, which a second key may amend. */
  let lastPut = "";
  /** A word on the last tap, which the next one drops. */
  let remark = "";

  /** @param {import("../../base/icons.js").IconName} picture @param {string} label @param {() => void} action */
  function tool(picture, label, action) {
    const key = button([icon(picture), label], () => key.ariaDisabled === "true" || action(), {
      class: "plain",
    });
    return key;
  }

  /** Quick taps wait their turn, since each needs the position that the last one left. @param {(table: FollowedTable) => void} action */
  function onTable(action) {
    draft.whenSaved(() => {
      remark = "";
      if (draft.sheet.following && draft.verdict?.table) action(draft.verdict.table);
      redraw();
    });
  }

  /** @param {Sheet} sheet */
  function change(sheet) {
    chosen = undefined;
    draft.change(sheet);
  }

  /** @param {FollowedTable} table @param {...(string | undefined)} moves */
  function play(table, ...moves) {
    if (moves.every((move) => move !== undefined)) change(afterMoves(draft.sheet, table, moves));
  }

  /** @param {Spot} spot @param {FollowedTable} table */
  function choose(spot, table) {
    const pair = chosen && removalOf(table, chosen.cell, spot.cell);
    if (pair) play(table, pair);
    else chosen = chosen?.cell === spot.cell ? undefined : spot;
  }

  /** @param {string} rank */
  function put(rank) {
    onTable((table) => {
      const after = afterRank(draft.sheet, table, chosen?.cell, rank);
      lastPut = after?.cell ?? "";
      if (after) change(after.sheet);
      else remark = tr("No unseen card comes next. To correct a card, tap it first.");
    });
  }

  /** @param {string} card */
  function amend(card) {
    draft.whenSaved(() => lastPut && draft.change(withFace(draft.sheet, lastPut, card), true));
  }

  /** After a reload only the moves are left to take back. @param {FollowedTable} table */
  function undo(table) {
    chosen = undefined;
    if (draft.past.at(-1)?.following) draft.undo();
    else if (table.made)
      draft.show({ ...draft.sheet, moves: draft.sheet.moves.slice(0, table.made - 1) });
  }

  /** @param {number} done */
  function tick(done) {
    onTable((table) => {
      const { advice: line, before = [] } = advice.at(table) ?? {};
      const moves = line?.steps.slice(0, done).flatMap((step) => step.moves);
      if (moves) change({ ...draft.sheet, moves: [...before, ...moves] });
    });
  }

  async function copy() {
    const line = draft.verdict?.table && advice.at(draft.verdict.table)?.advice;
    if (!line) return;
    remark = (await copyText(asText(line), note))
      ? tr("Copied.")
      : tr("This browser would not copy.");
    redraw();
  }

  /** @param {FollowedTable} table @returns {Prompt} */
  function prompt(table) {
    if (chosen) {
      const alone = removalOf(table, chosen.cell);
      const mend = tr("To correct this card, tap its rank.");
      if (alone)
        return {
          order: tr("It goes alone"),
          note: mend,
          action: [tr("Take it"), () => play(table, alone)],
        };
      const isPaired = table.legal.some((move) => move.split("+").includes(chosen?.cell ?? ""));
      if (isPaired)
        return { order: tr("Tap its partner"), note: mend, action: [tr("Cancel"), unchoose] };
      return { order: tr("Which card is it?"), note: mend, action: [tr("Cancel"), unchoose] };
    }
    return table.asks.length ? question(table) : advised(table);
  }

  /** @param {FollowedTable} table @returns {Prompt} */
  function question(table) {
    const [{ cell, place }] = table.asks;
    const asking = {
      order: tr("Which card turned up?"),
      note: tr("Tap its rank ({place}).", { place }),
    };
    if (cell === table.stock[0]?.cell) return { ...asking, action: noSuchCard(table) };
    const [top, ...beneath] = table.wastes[0]?.toReversed() ?? [];
    if (!beneath.some((spot) => spot.cell === cell)) return asking;
    return { ...asking, action: [tr("Not shown"), () => choose(top, table)] };
  }

  /** @param {FollowedTable} table @returns {Prompt["action"]} */
  function noSuchCard(table) {
    const fewer = withoutNextUnseen(draft.sheet, table, gameOf(draft.sheet));
    if (!fewer) return undefined;
    const label = fewer.isFirstRound ? tr("Stock is empty") : tr("No new card");
    return [label, () => change(fewer.sheet)];
  }

  function unchoose() {
    chosen = undefined;
  }

  /** @param {FollowedTable} table @returns {Prompt} */
  function advised(table) {
    const answer = advice.at(table);
    if (!answer) return { order: tr("Thinking…") };
    if (!answer.advice)
      return {
        order: tr("No answer"),
        note: answer.failure,
        action: [tr("Try again"), advice.forget],
      };
    const { steps, summary, exact, chance } = answer.advice;
    const step = steps[answer.done];
    if (!step)
      return { order: steps.length ? tr("That was the last step") : tr("No move"), note: summary };
    const isBlind = answer.rest[0] === "draw" && table.next_ask && !exact;
    return {
      order: isBlind ? tr("Draw, and tap its rank") : step.text,
      badge: exact ? tr("Exact") : percent(chance ?? 0),
      note: exact ? `${tr("Every card is known.")} ${summary}` : summary,
      action: isBlind ? noSuchCard(table) : [tr("Done"), () => play(table, ...answer.rest)],
    };
  }

  function draw() {
    const table = draft.verdict?.table;
    if (!table || !draft.isSaved) return;
    const answer = table.asks.length ? undefined : advice.at(table);
    const line = answer?.advice?.exact ? answer.advice.steps : NO_STEPS;
    const said = prompt(table);
    const current = chosen?.cell ?? table.asks[0]?.cell;
    const advisedCells = answer?.rest.flatMap((move) => move.split("+")) ?? [];
    board.draw(table, gameOf(draft.sheet), { current, advised: advisedCells });
    list.draw(line, answer?.done ?? 0);
    ranks.draw(draft.sheet.lists.flat());
    ranks.element.hidden = !(table.unseen || chosen);
    const unmade = draft.sheet.moves.length - table.made;
    const news =
      remark ||
      (unmade
        ? trn(
            "{count} move no longer fits, and was taken back.",
            "{count} moves no longer fit, and were taken back.",
            unmade,
          )
        : "");
    order.textContent = said.order;
    badge.textContent = said.badge ?? "";
    note.textContent = news || (said.note ?? "");
    main.textContent = said.action?.[0] ?? tr("Done");
    set(main, { "aria-disabled": String(!said.action) });
    set(tools.undo, { "aria-disabled": String(!table.made && !draft.past.at(-1)?.following) });
    set(tools.restart, { "aria-disabled": String(!table.made) });
    set(tools.copy, { "aria-disabled": String(!line.length) });
  }

  const typing = typist({ put, amend });

  /** @param {KeyboardEvent} event */
  function onkeydown({ key, target, ctrlKey, metaKey, altKey }) {
    const isOnControl = /** @type {Element} */ (target).matches("button, input");
    if (altKey || key === "Shift") return false;
    if (key === "Backspace" || ((ctrlKey || metaKey) && key === "z")) tools.undo.click();
    else if (ctrlKey || metaKey) return false;
    else if (typing.press(key)) main.focus();
    else if ((key === "Enter" || key === " ") && !isOnControl) main.click();
    else return false;
    return true;
  }

  const words = h("div", { role: "status" }, h("p", {}, order, " ", badge), note);
  return {
    title: tr("Follow along"),
    body: [board.element, list.element],
    foot: [
      h("div", { class: "follow-advice" }, words, main),
      ranks.element,
      h(
        "div",
        { class: "tools", role: "group", "aria-label": tr("The game") },
        ...Object.values(tools),
      ),
    ],
    draw,
    onkeydown,
    onpointerdown: typing.pause,
    enter() {
      chosen = undefined;
      board.forget();
    },
  };
}

// The advice for the draft as it stands. A whole line is kept for as long as the moves stay on it.

import { call } from "../../app/api.js";
import { explain } from "../../feedback/notices.js";
import { draft, editOf } from "../entry/draft.js";
import { placeIn } from "./moves.js";

/** @typedef {import("../entry/sheet.js").Sheet} Sheet */

/** All that advice depends on, but for the moves. @param {Sheet} sheet */
function questionOf({ rules, lists, pass, target, mustWin }) {
  return JSON.stringify([rules, lists, pass, target, mustWin]);
}

/** @param {() => void} onanswer */
export function adviser(onanswer) {
  /** @type {{question: string, before: string[], advice?: Advice, failure?: string} | undefined} */
  let answer;
  let isAsking = false;

  /** One question at a time, so that quick taps leave no queue of searches. @param {string[]} before */
  async function ask(before) {
    const { sheet } = draft;
    isAsking = true;
    const outcome = await call("advise_entry", editOf(sheet)).then(
      (advice) => ({ advice }),
      (error) => ({ failure: explain(error) }),
    );
    answer = { question: questionOf(sheet), before, ...outcome };
    isAsking = false;
    onanswer();
  }

  /** The answer, with the player's place in it. If there is none yet, it is sent for. @param {FollowedTable} table */
  function at(table) {
    const made = draft.sheet.moves.slice(0, table.made);
    if (answer?.question === questionOf(draft.sheet)) {
      const line = answer.advice?.exact ? answer.advice.steps : [];
      const place = placeIn(line, answer.before, made);
      const rest = line.length ? place?.rest : answer.advice?.steps[0]?.moves;
      if (place) return { ...answer, done: place.done, rest: rest ?? [] };
    }
    if (!isAsking && draft.isSaved) ask(made);
    return undefined;
  }

  function forget() {
    answer = undefined;
  }

  return { at, forget };
}

// Setting a challenge of one's own.

import { change } from "../../app/session.js";
import { state } from "../../app/store.js";
import { button, h } from "../../base/dom.js";
import { icon } from "../../base/icons.js";
import { tr, trc } from "../../base/language.js";
import { KINDS, LEVELS } from "../../base/words.js";
import { openDialog } from "../widgets/dialog.js";
import { choices, gameDropdown } from "../widgets/fields.js";
import { starter } from "../widgets/starter.js";

export function openPractice() {
  const { rules, challenge } = state.view;
  /** @type {PracticeChoice} */
  const practice = {
    rules: { name: rules.name },
    kind: challenge?.kind ?? "boards",
    level: challenge?.level ?? "easy",
  };
  /** @param {Partial<PracticeChoice>} changes */
  const choose = (changes) => Object.assign(practice, changes);
  const { element: reports, start } = starter();
  const begin = () =>
    start(tr("Looking for a challenge…"), (signal) =>
      change("start_challenge", { practice }, signal),
    );

  /** @type {import("../widgets/fields.js").Choice[]} */
  const kinds = Object.entries(KINDS).map(([kind, label]) => [
    kind,
    icon(/** @type {Kind} */ (kind)),
    label,
  ]);
  const body = [
    h("p", { class: "quiet" }, tr("New boards, and a goal that is proven possible.")),
    gameDropdown(rules.name, (name) => choose({ rules: { name } })),
    choices(tr("Kind"), kinds, practice.kind, (kind) => choose({ kind }), "samples"),
    choices(tr("Difficulty"), Object.entries(LEVELS), practice.level, (level) => choose({ level })),
  ];
  const foot = [reports, button(trc("verb", "Start"), begin, { class: "primary" })];
  openDialog(tr("Practice challenge"), body, { size: "small", style: "practice", foot });
}

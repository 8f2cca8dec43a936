// The entry's game, what it is solved for, and how far it has got.

import { h, set } from "../../base/dom.js";
import { tr, trc } from "../../base/language.js";
import { printed, RANKS } from "../../base/words.js";
import { dropdown, field, gameDropdown, gameNamed, houseRules, toggle } from "../widgets/fields.js";
import { asFreshDeal, inMidPlay, unseenIn, withUnseen } from "./sheet.js";

/** @typedef {import("./sheet.js").Sheet} Sheet */

const TARGETS = [
  ["", tr("A win")],
  ["points", tr("Points")],
  ["cards", tr("Tableau cards")],
  ...[...RANKS].map((rank) => [rank, tr("Rank {rank}", { rank: printed(rank) })]),
];

/** @param {Sheet} sheet */
export function gameOf(sheet) {
  return gameNamed(sheet.rules.name);
}

/** @param {HTMLElement} field */
function inputOf(field) {
  return /** @type {HTMLInputElement} */ (field.querySelector("input, select"));
}

/** Set a field, unless it already says so: that would move its caret. @param {HTMLElement} field @param {string} value */
function say(field, value) {
  if (inputOf(field).value !== value) inputOf(field).value = value;
}

/** @param {string} label @param {(digits: string) => void} onchange */
function numberField(label, onchange, attributes = {}) {
  const input = h("input", { type: "text", inputmode: "numeric", maxlength: 6, ...attributes });
  input.addEventListener("input", () => {
    input.value = input.value.replace(/\D/g, "");
    onchange(input.value);
  });
  return field(label, input);
}

/** @param {(change: (sheet: Sheet) => Sheet) => void} edit */
export function entryOptions(edit) {
  /** @param {Partial<Sheet>} changes */
  const alter = (changes) => edit((sheet) => ({ ...sheet, ...changes }));
  function aim() {
    const [name, least] = [inputOf(target).value, inputOf(amount).value];
    alter({ target: name ? [name, least].filter(Boolean).join("=") : null });
  }
  const game = gameDropdown("", (name) => alter({ rules: { name }, moves: [] }));
  const target = dropdown(tr("Solve for"), TARGETS, "", () => {
    say(amount, "");
    aim();
  });
  const amount = numberField(tr("At least"), aim, { placeholder: tr("The most") });
  const mustWin = toggle(tr("Must win"), false, (on) => alter({ mustWin: on }));
  const midPlay = toggle(tr("In mid-play"), false, (on) =>
    edit((sheet) => (on ? inMidPlay : asFreshDeal)(sheet, gameOf(sheet))),
  );
  const pass = numberField(trc("noun", "Pass"), (digits) =>
    alter({ pass: Number(digits), text: null }),
  );
  const unseen = [tr("Unseen in stock"), tr("Unseen in waste")].map((label, pile) =>
    numberField(
      label,
      (digits) => edit((sheet) => withUnseen(sheet, gameOf(sheet), pile, Number(digits))),
      { maxlength: 2 },
    ),
  );
  const below = h("div", { class: "entry-counts" }, ...unseen, pass);
  const house = h("div");
  let houseShown = "";

  /** @param {Sheet} sheet */
  function drawHouseRules({ rules }) {
    const key = (/** @type {object} */ choice) => Object.entries(choice).sort().join();
    if (key(rules) === houseShown) return;
    houseShown = key(rules);
    const { name, ...changed } = rules;
    house.replaceChildren(
      houseRules({ ...gameNamed(name), choice: rules, house: changed }, (choice) => {
        houseShown = key(choice);
        alter({ rules: choice });
      }).element,
    );
  }

  /** @param {Sheet} sheet */
  function draw(sheet) {
    const [name = "", least = ""] = sheet.target?.split("=") ?? [];
    say(game, gameOf(sheet).name);
    say(target, name);
    say(amount, least);
    if (Number(inputOf(pass).value) !== sheet.pass) say(pass, String(sheet.pass || ""));
    inputOf(mustWin).checked = sheet.mustWin;
    inputOf(midPlay).checked = sheet.pass !== null;
    for (const each of [amount, mustWin]) set(each, { hidden: !name });
    for (const [pile, count] of unseen.entries()) {
      const length = unseenIn(sheet, gameOf(sheet), pile);
      if (Number(inputOf(count).value) !== length) say(count, String(length || ""));
      set(count, { hidden: pile ? gameOf(sheet).wastes !== 1 : !gameOf(sheet).wastes });
    }
    set(below, { hidden: sheet.pass === null || (sheet.pass === 1 && !gameOf(sheet).wastes) });
    drawHouseRules(sheet);
  }

  return { above: [game, target, amount, mustWin, midPlay], below, house, draw };
}

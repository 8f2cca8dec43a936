// The entry's game, what it is solved for, and how far it has got.

import { h, set } from "../../base/dom.js";
import { RANKS, spoken } from "../../base/words.js";
import { dropdown, field, gameDropdown, gameNamed, houseRules, toggle } from "../widgets/fields.js";
import { asFreshDeal, inMidPlay } from "./sheet.js";

/** @typedef {import("./sheet.js").Sheet} Sheet */

const TARGETS = [
  ["", "A win"],
  ["points", "Points"],
  ["cards", "Tableau cards"],
  ...[...RANKS].map((rank) => [rank, `${spoken(rank)}s`]),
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
  const game = gameDropdown("", (name) => alter({ rules: { name } }));
  const target = dropdown("Solve for", TARGETS, "", () => {
    say(amount, "");
    aim();
  });
  const amount = numberField("At least", aim, { placeholder: "The most" });
  const mustWin = toggle("Must win", false, (on) => alter({ mustWin: on }));
  const midPlay = toggle("In mid-play", false, (on) =>
    edit((sheet) => (on ? inMidPlay : asFreshDeal)(sheet, gameOf(sheet))),
  );
  const pass = numberField("Pass", (digits) => alter({ pass: Number(digits), text: null }));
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
    set(pass, { hidden: sheet.pass === null || (sheet.pass === 1 && !gameOf(sheet).wastes) });
    drawHouseRules(sheet);
  }

  return { above: [game, target, amount, mustWin, midPlay], pass, house, draw };
}

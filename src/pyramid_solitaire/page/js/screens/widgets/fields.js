// Form fields that several screens share.

import { state } from "../../app/store.js";
import { fill, h } from "../../base/dom.js";
import { tr } from "../../base/language.js";

/** @typedef {import("../../base/dom.js").Child} Child */
/** @typedef {[value: string, ...content: Child[]]} Choice */

/** @param {string} name */
export function gameNamed(name) {
  const { games } = state.setup;
  return games.find((game) => game.name === name) ?? games[0];
}

/** @param {string} label @param {HTMLElement} control @param {string} [note] */
export function field(label, control, note) {
  const words = h("span", {}, label, note && " ", note && h("span", { class: "quiet" }, note));
  return h("label", { class: "field" }, words, control);
}

/** @param {string} label @param {boolean} checked @param {(on: boolean) => void} onchange @param {string} [note] */
export function toggle(label, checked, onchange, note) {
  const input = h("input", { type: "checkbox", role: "switch", class: "switch", checked });
  input.addEventListener("change", () => onchange(input.checked));
  return field(label, input, note);
}

/** @param {string} label @param {string[][]} options values and their names @param {string} value @param {(value: string) => void} onchange */
export function dropdown(label, options, value, onchange) {
  const items = options.map(([each, name]) =>
    h("option", { value: each, selected: each === value }, name),
  );
  const select = h("select", { "aria-label": label }, ...items);
  select.addEventListener("change", () => onchange(select.value));
  return field(label, select);
}

/** @param {string} value @param {(name: string) => void} onchange */
export function gameDropdown(value, onchange) {
  const options = state.setup.games.map((game) => [game.name, game.title]);
  return dropdown(tr("Game"), options, value, onchange);
}

/**
 * A radio button that fills its label.
 * @param {string} group
 * @param {Choice} option
 * @param {string} chosen
 * @param {(value: any) => void} onchange
 */
export function radio(group, [value, ...content], chosen, onchange) {
  const attributes = { type: "radio", name: group, value, checked: value === chosen };
  const input = h("input", { ...attributes, onchange: () => onchange(value) });
  return h("label", { class: "choice" }, input, ...content);
}

/** @param {string} legend @param {Choice[]} options @param {string} value @param {(value: any) => void} onchange */
export function choices(legend, options, value, onchange, style = "segments") {
  const radios = options.map((option) => radio(legend, option, value, onchange));
  return h("fieldset", {}, h("legend", {}, legend), h("div", { class: style }, ...radios));
}

/** @param {HouseRuleView} rule @param {string} value @param {(value: string) => void} onchange */
function houseRuleField({ label, meaning, is_switch, options }, value, onchange) {
  if (is_switch) {
    const [off, on] = options.map((option) => option.value);
    return toggle(label, value === on, (checked) => onchange(checked ? on : off), meaning);
  }
  // A link can name a value that is not among those offered.
  const offered = options.some((option) => option.value === value);
  const items = options.map((option) => [option.value, option.label]);
  return dropdown(label, offered ? items : [...items, [value, value]], value, onchange);
}

/**
 * The house rules, folded away until wanted.
 * @param {RulesLabel} initial
 * @param {(choice: RulesLabel["choice"]) => void} [onchange] when the player alters one
 */
export function houseRules(initial, onchange) {
  let choice = initial.choice;
  const fields = h("div", { class: "fields" });

  function draw() {
    const rules = gameNamed(choice.name).house_rules.map((rule) =>
      houseRuleField(rule, choice[rule.field] ?? rule.value, (value) => {
        const { [rule.field]: _before, ...others } = choice;
        choice = value === rule.value ? others : { ...others, [rule.field]: value };
        onchange?.(choice);
      }),
    );
    fill(fields, ...rules);
  }

  draw();
  const open = Object.keys(initial.house).length > 0;
  return {
    element: h("details", { open }, h("summary", {}, tr("House rules")), fields),
    choice: () => choice,
    /** Start again from a game's own rules. @param {string} name */
    setGame(name) {
      choice = { name };
      draw();
    },
  };
}

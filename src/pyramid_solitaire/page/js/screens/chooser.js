// Choosing a game, its house rules, and the kind of deal.

import { call } from "../app/api.js";
import { changeSettings } from "../app/settings.js";
import { startGame } from "../app/starting.js";
import { state } from "../app/store.js";
import { button, h, set } from "../base/dom.js";
import { percent, SOURCES } from "../base/words.js";
import { report } from "../feedback/notices.js";
import { openDialog } from "./widgets/dialog.js";
import { dropdown, field, houseRules, radio } from "./widgets/fields.js";
import { starter } from "./widgets/starter.js";
import { thumbnail } from "./widgets/thumbnail.js";

/** @type {Difficulty[]} */
const DIFFICULTIES = ["winnable", "easy", "medium", "hard", "any"];

/** @param {RulesView} game @param {() => void} onchoose */
function gameCard(game, onchoose) {
  const summary = h("span", { class: "quiet" });
  const picture = h("span", { class: "scene", "data-scene": state.settings.scene });
  const words = h(
    "span",
    {},
    h("strong", {}, game.title),
    game.recommended && h("span", { class: "reason" }, game.recommended),
    summary,
  );
  /** @param {RulesView} rules the game's, with any house rules */
  function describe(rules) {
    summary.textContent = rules.summary;
    picture.replaceChildren(thumbnail(rules));
  }
  describe(game);
  const element = radio("Game", [game.name, picture, words], state.view.rules.name, () => {
    // The house rules move here, and the card must not slide from under the finger as they do.
    const { top } = element.getBoundingClientRect();
    onchoose();
    element.closest(".dialog-body")?.scrollBy(0, element.getBoundingClientRect().top - top);
  });
  return { game, element, describe };
}

/** The win rate is of plain shuffles, so it is given only with one. @param {RulesView} rules @param {boolean} shuffled */
function prospects({ win_rate }, shuffled) {
  if (!shuffled) return "You get a deal that can be won.";
  if (win_rate === null) return "A plain shuffle, which may not be winnable.";
  return `${percent(win_rate)} of shuffles can be won, with perfect play.`;
}

export function openChooser() {
  let { difficulty } = state.settings;
  let { rules } = state.view;
  const { element: reports, start, trouble } = starter();
  const house = houseRules(rules, (choice) =>
    trouble.attempt(async () => {
      const described = await call("describe_rules", { rules: choice });
      if (choice === house.choice()) show(described);
    }),
  );
  const cards = state.setup.games.map((game) =>
    gameCard(game, () => {
      house.setGame(game.name);
      show(game);
    }),
  );
  const note = h("p", { class: "quiet prospects" });
  const number = h("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    enterkeyhint: "go",
    oninput: () => show(rules),
    onkeydown(/** @type {KeyboardEvent} */ event) {
      if (event.key !== "Enter") return;
      event.preventDefault();
      deal();
    },
  });
  const digits = () => number.value.replace(/[#,\s]/g, "");

  /** @param {RulesView} chosen */
  function show(chosen) {
    rules = chosen;
    for (const { game, element, describe } of cards) {
      const isChosen = game.name === rules.name;
      describe(isChosen ? rules : game);
      // The house rules sit under the game that they would change.
      if (isChosen && element.nextSibling !== house.element) element.after(house.element);
    }
    note.textContent = prospects(rules, difficulty === "any" || digits() !== "");
    trouble.element.textContent = "";
    set(number, { "aria-invalid": false });
  }

  function deal() {
    const [typed, most] = [digits(), state.setup.max_deal_number];
    if (typed && !(/^\d+$/.test(typed) && Number(typed) >= 1 && Number(typed) <= most)) {
      trouble.element.textContent = `A deal number is a whole number from 1 to ${most}.`;
      set(number, { "aria-invalid": "true" });
      return number.focus();
    }
    return start("Looking for a deal…", async (signal) => {
      const choice = typed ? { number: Number(typed) } : { difficulty };
      const dealt = await startGame(house.choice(), choice, signal);
      if (dealt && difficulty !== state.settings.difficulty) {
        await changeSettings({ difficulty }).catch(report);
      }
      return dealt;
    });
  }

  const options = DIFFICULTIES.map((kind) => [kind, SOURCES[kind]]);
  const kinds = dropdown("Kind of deal", options, difficulty, (kind) => {
    difficulty = /** @type {Difficulty} */ (kind);
    number.value = "";
    show(rules);
  });
  /** @param {string} title @param {boolean} recommended */
  function group(title, recommended) {
    const members = cards.filter(({ game }) => Boolean(game.recommended) === recommended);
    const list = h("div", { class: "games" }, ...members.map(({ element }) => element));
    return h("fieldset", {}, h("legend", {}, title), list);
  }

  const form = h(
    "div",
    { class: "deal-choice" },
    kinds,
    field("Or a number", number),
    button("Deal", deal, { class: "primary" }),
  );
  const body = [group("Start here", true), group("More games", false)];
  openDialog("Choose a game", body, {
    size: "wide",
    style: "growing chooser",
    foot: [form, reports, note],
  });
  show(rules);
  house.element.scrollIntoView({ block: "nearest" });
}

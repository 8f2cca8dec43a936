// Choosing a game, its house rules, and the kind of deal.

import { call } from "../app/api.js";
import { changeSettings } from "../app/settings.js";
import { startGame } from "../app/starting.js";
import { state } from "../app/store.js";
import { button, h, set } from "../base/dom.js";
import { tr, trc } from "../base/language.js";
import { listed, percent, SOURCES } from "../base/words.js";
import { report } from "../feedback/notices.js";
import { openDialog } from "./widgets/dialog.js";
import { dropdown, field, houseRules, radio } from "./widgets/fields.js";
import { starter } from "./widgets/starter.js";
import { thumbnail } from "./widgets/thumbnail.js";

/** @type {Difficulty[]} */
const DIFFICULTIES = ["winnable", "easy", "medium", "hard", "any"];

const HARDNESS = [tr("Easy"), tr("Medium"), tr("Hard"), tr("Very hard")];

/** How hard a game's winnable deals are, and how many those are. @param {RulesView} rules */
function grading({ hardness, win_rate }) {
  if (hardness === null || win_rate === null) return [];
  const bars = HARDNESS.map((_, level) => h("i", { class: level < hardness && "lit" }));
  return [
    h("span", { class: "bars", "aria-hidden": "true" }, ...bars),
    h("b", {}, HARDNESS[hardness - 1]),
    " ",
    tr("{share} winnable", { share: percent(Math.min(0.99, Math.max(0.01, win_rate))) }),
  ];
}

/** For comparing names, whatever their case, accents and apostrophes. @param {string} text */
function bare(text) {
  return text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\s]/gu, "");
}

/** Whether every word sought begins a word of one of a game's names, or of its heading. @param {RulesView} game @param {string} sought */
function answersTo({ name, title, other_names, group }, sought) {
  const known = bare([name, title, ...other_names, group].join(" ")).split(/\s+/);
  return bare(sought)
    .split(/\s+/)
    .every((word) => known.some((each) => each.startsWith(word)));
}

/** @param {RulesView} game @param {() => void} onchoose */
function gameCard(game, onchoose) {
  const summary = h("span", { class: "quiet" });
  const grade = h("span", { class: "quiet grade" });
  const names =
    game.other_names.length && tr("Also called {names}", { names: listed(game.other_names) });
  const picture = h("span", { class: "scene", "data-scene": state.settings.scene });
  const words = h(
    "span",
    {},
    h("strong", {}, game.title),
    game.recommended && h("span", { class: "reason" }, game.recommended),
    summary,
    names ? h("span", { class: "quiet" }, names) : undefined,
    grade,
  );
  /** @param {RulesView} rules the game's, with any house rules */
  function describe(rules) {
    summary.textContent = rules.summary;
    grade.replaceChildren(...grading(rules));
    picture.replaceChildren(thumbnail(rules));
  }
  describe(game);
  const element = radio(tr("Game"), [game.name, picture, words], state.view.rules.name, () => {
    // The house rules move here, and the card must not slide from under the finger as they do.
    const { top } = element.getBoundingClientRect();
    onchoose();
    element.closest(".dialog-body")?.scrollBy(0, element.getBoundingClientRect().top - top);
  });
  return { game, element, describe };
}

/**
 * The games under their headings. All but the first, and the one with the game in play, are folded
 * away until they are opened or a name is sought.
 * @param {ReturnType<typeof gameCard>[]} cards
 */
function grouped(cards) {
  const groups = [...new Set(cards.map(({ game }) => game.group))].map((heading, index) => {
    const members = cards.filter(({ game }) => game.group === heading);
    const titles = members.map(({ game }) => game.title).join(" · ");
    const element = h(
      "details",
      { class: "game-group", "aria-label": heading },
      h("summary", {}, h("span", {}, h("b", {}, heading), h("span", { class: "quiet" }, titles))),
      h("div", { class: "games" }, ...members.map((card) => card.element)),
    );
    return { element, members, isFirst: index === 0 };
  });
  const nothing = h("p", { class: "quiet", "aria-live": "polite" });
  const label = tr("Find a game by any of its names");
  const search = h("input", {
    type: "search",
    placeholder: label,
    "aria-label": label,
    oninput: sift,
  });

  function sift() {
    const sought = search.value.trim();
    for (const { game, element } of cards) element.hidden = !answersTo(game, sought);
    // Deal must never start a game that the search has hidden.
    const found = cards.flatMap(({ element }) => (element.hidden ? [] : element));
    if (sought && !found.some((card) => card.querySelector(":checked"))) {
      found[0]?.querySelector("input")?.click();
    }
    for (const { element, members, isFirst } of groups) {
      element.hidden = members.every((card) => card.element.hidden);
      element.open =
        Boolean(sought) || isFirst || element.querySelector(".choice :checked") !== null;
    }
    nothing.textContent = found.length ? "" : tr("No game has that name.");
  }

  sift();
  return h(
    "div",
    { class: "game-groups" },
    search,
    ...groups.map(({ element }) => element),
    nothing,
  );
}

/** The win rate is of plain shuffles, so it is given only with one. @param {RulesView} rules @param {boolean} shuffled */
function prospects({ win_rate }, shuffled) {
  if (!shuffled) return tr("You get a deal that can be won.");
  if (win_rate === null) return tr("A plain shuffle, which may not be winnable.");
  return tr("{share} of shuffles can be won, with perfect play.", { share: percent(win_rate) });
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
      trouble.element.textContent = tr("A deal number is a whole number from 1 to {most}.", {
        most: String(most),
      });
      set(number, { "aria-invalid": "true" });
      return number.focus();
    }
    return start(tr("Looking for a deal…"), async (signal) => {
      const choice = typed ? { number: Number(typed) } : { difficulty };
      const dealt = await startGame(house.choice(), choice, signal);
      if (dealt && difficulty !== state.settings.difficulty) {
        await changeSettings({ difficulty }).catch(report);
      }
      return dealt;
    });
  }

  const options = DIFFICULTIES.map((kind) => [kind, SOURCES[kind]]);
  const kinds = dropdown(tr("Kind of deal"), options, difficulty, (kind) => {
    difficulty = /** @type {Difficulty} */ (kind);
    number.value = "";
    show(rules);
  });
  const form = h(
    "div",
    { class: "deal-choice" },
    kinds,
    field(tr("Or a number"), number),
    button(trc("verb", "Deal"), deal, { class: "primary" }),
  );
  openDialog(tr("Choose a game"), [grouped(cards)], {
    size: "wide",
    style: "growing chooser",
    foot: [form, reports, note],
  });
  show(rules);
  house.element.scrollIntoView({ block: "nearest" });
}

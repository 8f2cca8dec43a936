// The settings. A control looks set only once its value is stored, here or in another window.

import { changeSettings } from "../app/settings.js";
import { state } from "../app/store.js";
import { h, set } from "../base/dom.js";
import { explain } from "../feedback/notices.js";
import { openDialog, whileOpen } from "./widgets/dialog.js";
import { choices, toggle } from "./widgets/fields.js";

const SWITCHES = {
  four_colour: ["Four-colour deck", "Green clubs and blue diamonds."],
  left_handed: ["Left-handed layout", "On an upright phone, moves the piles to the left."],
  hide_clock: ["Hide the clock"],
  hide_points: ["Hide the points"],
  show_partners: ["Light up partners", "Shows what a selected card pairs with."],
  one_tap: ["One-tap pairing", "A card with only one partner goes at once."],
  guided: ["Guide my first moves", "Points the way at the start of a game."],
  warn_of_stranding: ["Warn before I strand a card", "Uses only the cards that you have seen."],
  indicator: ["Show whether I can still win", "Peeks after every move, so each game is assisted."],
  sound: ["Sound"],
  vibration: ["Vibration", "On devices that allow it."],
  shortcuts: ["Letter and number shortcuts"],
};

const CHOICES = {
  theme: { dark: "Dark", light: "Light", contrast: "High contrast" },
  scene: { dunes: "Dunes", river: "River", felt: "Felt" },
  back: { sun: "Sun", scarab: "Scarab", lotus: "Lotus" },
  speed: { slow: "Slow", normal: "Normal", fast: "Fast", off: "Off" },
};

/** Controls for settings, with a line for what could not be saved. */
function settingsForm() {
  const trouble = h("p", { role: "alert", class: "bad" });
  /** @type {Map<keyof Settings, HTMLElement>} */
  const controls = new Map();
  let saving = Promise.resolve();
  /** The changes on their way, in the order that they were made. @type {(keyof Settings)[]} */
  const unsaved = [];

  function showStored() {
    for (const [name, control] of controls) {
      set(control, { "aria-busy": unsaved.includes(name) && "true" });
      if (unsaved.includes(name)) continue;
      const value = state.settings[name];
      for (const input of control.querySelectorAll("input")) {
        input.checked = input.type === "radio" ? input.value === value : value === true;
      }
    }
  }

  /** @param {keyof Settings} name @param {string | boolean} value */
  function save(name, value) {
    trouble.textContent = "";
    unsaved.push(name);
    showStored();
    saving = saving.then(async () => {
      try {
        await changeSettings({ [name]: value });
      } catch (error) {
        trouble.textContent = `Not saved. ${explain(error)}`;
      }
      unsaved.shift();
      showStored();
    });
  }

  /** @param {keyof Settings} name @param {HTMLElement} control */
  function keep(name, control) {
    controls.set(name, control);
    return control;
  }

  return {
    trouble,
    /** @param {keyof typeof SWITCHES} name */
    toggle(name) {
      const [label, note] = SWITCHES[name];
      const onchange = (/** @type {boolean} */ on) => save(name, on);
      return keep(name, toggle(label, state.settings[name], onchange, note));
    },
    /** @param {keyof typeof CHOICES} name @param {string} legend @param {(value: string) => Node} [sample] */
    choices(name, legend, sample) {
      /** @type {import("./widgets/fields.js").Choice[]} */
      const options = Object.entries(CHOICES[name]).map(([value, label]) => [
        value,
        sample?.(value),
        label,
      ]);
      const onchange = (/** @type {string} */ value) => save(name, value);
      const style = sample ? "samples" : "segments";
      return keep(name, choices(legend, options, state.settings[name], onchange, style));
    },
    /** @param {HTMLDialogElement} dialog */
    followIn: (dialog) => whileOpen(dialog, ["settings"], showStored),
  };
}

export function openSettings() {
  const form = settingsForm();
  /** @param {string} legend @param {(keyof typeof SWITCHES)[]} names */
  const switches = (legend, ...names) =>
    h(
      "fieldset",
      {},
      h("legend", {}, legend),
      h("div", { class: "fields" }, ...names.map(form.toggle)),
    );
  const looks = [
    form.choices("theme", "Theme"),
    form.choices("scene", "Table", (scene) => h("span", { class: "scene", "data-scene": scene })),
    form.choices("back", "Card back", (back) => h("span", { class: "back", "data-back": back })),
    form.choices("speed", "Animation"),
    switches("Sound and touch", "sound", "vibration"),
  ];
  const play = [
    switches("On the table", "four_colour", "left_handed", "hide_clock", "hide_points"),
    switches(
      "Help with play",
      "show_partners",
      "one_tap",
      "guided",
      "warn_of_stranding",
      "indicator",
      "shortcuts",
    ),
  ];
  const columns = [looks, play].map((column) => h("div", { class: "stack" }, ...column));
  const options = { foot: [form.trouble], size: /** @type {const} */ ("wide"), style: "columns" };
  form.followIn(openDialog("Settings", columns, options));
}

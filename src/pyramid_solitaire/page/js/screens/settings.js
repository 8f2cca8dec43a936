// The settings. A control looks set only once its value is stored, here or in another window.

import { changeSettings } from "../app/settings.js";
import { state } from "../app/store.js";
import { h, set } from "../base/dom.js";
import { tr, trc } from "../base/language.js";
import { explain } from "../feedback/notices.js";
import { languageFields } from "./language.js";
import { openDialog, whileOpen } from "./widgets/dialog.js";
import { choices, toggle } from "./widgets/fields.js";

const SWITCHES = {
  four_colour: [tr("Four-colour deck"), tr("Green clubs and blue diamonds.")],
  left_handed: [tr("Left-handed layout"), tr("On an upright phone, moves the piles to the left.")],
  hide_clock: [tr("Hide the clock")],
  hide_points: [tr("Hide the points")],
  show_partners: [tr("Light up partners"), tr("Shows what a selected card pairs with.")],
  one_tap: [tr("One-tap pairing"), tr("A card with only one partner goes at once.")],
  guided: [tr("Guide my first moves"), tr("Points the way at the start of a game.")],
  warn_of_stranding: [
    tr("Warn before I strand a card"),
    tr("Uses only the cards that you have seen."),
  ],
  indicator: [
    tr("Show whether I can still win"),
    tr("Peeks after every move, so each game is assisted."),
  ],
  sound: [tr("Sound")],
  vibration: [tr("Vibration"), tr("On devices that allow it.")],
  shortcuts: [tr("Letter and number shortcuts")],
};

const CHOICES = {
  theme: { dark: tr("Dark"), light: trc("theme", "Light"), contrast: tr("High contrast") },
  scene: { dunes: tr("Dunes"), river: tr("River"), felt: tr("Felt") },
  back: { sun: tr("Sun"), scarab: tr("Scarab"), lotus: tr("Lotus") },
  speed: {
    slow: tr("Slow"),
    normal: trc("speed", "Normal"),
    fast: tr("Fast"),
    off: trc("speed", "Off"),
  },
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
        trouble.textContent = `${tr("Not saved.")} ${explain(error)}`;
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
    languageFields(form.trouble),
    form.choices("theme", tr("Theme")),
    form.choices("scene", tr("Table"), (scene) =>
      h("span", { class: "scene", "data-scene": scene }),
    ),
    form.choices("back", tr("Card back"), (back) =>
      h("span", { class: "back", "data-back": back }),
    ),
    form.choices("speed", tr("Animation")),
    switches(tr("Sound and touch"), "sound", "vibration"),
  ];
  const play = [
    switches(tr("On the table"), "four_colour", "left_handed", "hide_clock", "hide_points"),
    switches(
      tr("Help with play"),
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
  form.followIn(openDialog(tr("Settings"), columns, options));
}

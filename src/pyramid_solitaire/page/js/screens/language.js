// Choosing the language and the court letters. They belong to this browser, not to the saved games.

import { h } from "../base/dom.js";
import { ownCourts, tr } from "../base/language.js";
import { OWN_LETTERS } from "../base/words.js";
import { choices, dropdown } from "./widgets/fields.js";

const ENGLISH_COURTS = "J Q K";

/** Start the page afresh, with a choice that catalogue.js takes up. @param {string} query */
function reloadWith(query) {
  history.replaceState({ ...history.state, inSettings: true }, "", `?${query}`);
  location.reload();
}

/** @param {HTMLElement} trouble the line for what could not be done */
export function languageFields(trouble) {
  const { languages, chosen = "auto" } = languageChoice;
  const all = [{ tag: "en", name: "English" }, ...languages];
  const options = [["auto", tr("As in the browser")], ...all.map(({ tag, name }) => [tag, name])];
  const field = dropdown(tr("Language"), options, chosen, async (tag) => {
    const url = languages.find((each) => each.tag === tag)?.url;
    if (!url || (await fetch(url).catch(() => undefined))?.ok) return reloadWith(`lang=${tag}`);
    trouble.textContent = tr("That language could not be downloaded. Check the connection.");
    select.value = chosen;
  });
  const select = /** @type {HTMLSelectElement} */ (field.querySelector("select"));
  for (const option of [...select.options].slice(1)) option.lang = option.value;
  return h("div", { class: "stack" }, field, courtLetters());
}

/** Only for a language whose cards have letters of their own. */
function courtLetters() {
  const own = OWN_LETTERS.slice(1).join(" ");
  if (own === ENGLISH_COURTS) return undefined;
  /** @type {import("./widgets/fields.js").Choice[]} */
  const options = [
    ["auto", own],
    ["en", ENGLISH_COURTS],
  ];
  const choose = (/** @type {string} */ value) => reloadWith(`courts=${value}`);
  return choices(tr("Court letters"), options, ownCourts ? "auto" : "en", choose);
}

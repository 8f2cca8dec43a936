// Marking what a player reads, and saying it in the player's language.
// See docs/contributing/translating.md.
// The language is fixed before any module that imports this one runs, so tables may use `tr`.

/** @typedef {Record<string, string | number>} Values */

/** What catalogue.js has chosen. The tests under Node have no such thing. */
const choice = globalThis.languageChoice;
const catalogue = await choice?.catalogue;
const language = catalogue ? document.documentElement.lang : "en";

export const isTranslated = Boolean(catalogue);
/** Whether the court cards have the language's own letters, and not J, Q and K. */
export const ownCourts = !choice?.englishCourts;

/** For `Intl`: the language, as it is written in the player's own country if the browser says. */
export const locale =
  (choice && navigator.languages.find((tag) => tag.startsWith(`${language}-`))) ?? language;

const NUMBERS = new Intl.NumberFormat(locale);
const PLACE = /\{(\w+)\}/g;

/** An amount, as in 1,000. @param {number} number */
export function amount(number) {
  return NUMBERS.format(number);
}

/** A message's translation, in the form that a number takes. @param {string} key */
function formOf(key, count = 1) {
  const found = catalogue?.messages[key];
  if (!catalogue || !Array.isArray(found)) return /** @type {string | undefined} */ (found);
  const size = Math.abs(count);
  return found[Number(catalogue.plurals[size < 100 ? size : 100 + (size % 100)])];
}

/** @param {string} text @param {Values} values */
function filled(text, values) {
  return text.replace(PLACE, (place, name) => {
    const value = values[name] ?? place;
    return typeof value === "number" ? amount(value) : value;
  });
}

/**
 * A whole sentence or label: `tr("The {card} is covered", { card })`.
 * A number is written as an amount, so give a deal's number as a string.
 * @param {string} message
 * @param {Values} values
 */
export function tr(message, values = {}) {
  return filled(formOf(message) ?? message, values);
}

/**
 * A message that depends on a number: `trn("{count} card", "{count} cards", 3)`.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Values} values
 */
export function trn(one, many, count, values = {}) {
  return filled(formOf(one, count) ?? (count === 1 ? one : many), { count, ...values });
}

/**
 * A message whose English has more than one meaning: `trc("verb", "Draw")`.
 * @param {string} context
 * @param {string} message
 * @param {Values} values
 */
export function trc(context, message, values = {}) {
  return filled(formOf(`${context}\u0004${message}`) ?? message, values);
}

/**
 * A message with elements in its places: `woven(tr("Press {key}"), { key: h("kbd", {}, "H") })`.
 * @param {string} text
 * @param {Record<string, Node>} nodes
 */
export function woven(text, nodes) {
  return text.split(PLACE).map((part, at) => (at % 2 ? nodes[part] : part));
}

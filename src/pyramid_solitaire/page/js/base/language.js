// Marking what a player reads, and saying it in the player's language: see docs/languages.md.
// The language is fixed before any module that imports this one runs, so tables may use `tr`.

/** @typedef {Record<string, string | number>} Values */

/** A tag for `Intl`, such as "pt-BR". */
export const locale = "en";

const NUMBERS = new Intl.NumberFormat(locale);
const PLACE = /\{(\w+)\}/g;

/** An amount, as in 1,000. @param {number} number */
export function amount(number) {
  return NUMBERS.format(number);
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
  return filled(message, values);
}

/**
 * A message that depends on a number: `trn("{count} card", "{count} cards", 3)`.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Values} values
 */
export function trn(one, many, count, values = {}) {
  return filled(count === 1 ? one : many, { count, ...values });
}

/**
 * A message whose English has more than one meaning: `trc("verb", "Draw")`.
 * @param {string} _context
 * @param {string} message
 * @param {Values} values
 */
export function trc(_context, message, values = {}) {
  return filled(message, values);
}

/**
 * A message with elements in its places: `woven(tr("Press {key}"), { key: h("kbd", {}, "H") })`.
 * @param {string} text
 * @param {Record<string, Node>} nodes
 */
export function woven(text, nodes) {
  return text.split(PLACE).map((part, at) => (at % 2 ? nodes[part] : part));
}

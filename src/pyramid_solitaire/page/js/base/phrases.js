// Python's sentences arrive as calls, such as {"_": ["tr", "The {card} is covered", {...}]}, and are
// said here in the player's language. core/wording.py makes them.

import { isTranslated, locale, tr, trc, trn } from "./language.js";
import { either, listed, longDay, percent, printed } from "./words.js";

/** @param {string} separator @param {string[]} parts */
const joined = (separator, parts) => parts.join(separator);

/** @param {string} text */
const capitalised = (text) => text.charAt(0).toLocaleUpperCase(locale) + text.slice(1);

/** @param {string} claim @param {string} reason */
function explained(claim, reason) {
  if (isTranslated) return `${claim} ${reason}`;
  return `${claim.replace(/\.$/, "")}: ${reason[0].toLowerCase()}${reason.slice(1)}`;
}

/** @type {Record<string, (...given: any[]) => string>} */
const CALLS = {
  tr,
  trn,
  trc,
  listed,
  either,
  joined,
  explained,
  capitalised,
  percent,
  printed,
  longDay,
};

/** @param {string} _key @param {any} value */
function revive(_key, value) {
  if (!Array.isArray(value?._)) return value;
  const [name, ...given] = value._;
  return CALLS[name](...given);
}

/** An answer of the app's, with its sentences said. @param {string} json */
export function parseAnswer(json) {
  return JSON.parse(json, json.includes('{"_":') ? revive : undefined);
}

/** The same for a value that is parsed already. @template T @param {T} value @returns {T} */
export function said(value) {
  return parseAnswer(JSON.stringify(value));
}

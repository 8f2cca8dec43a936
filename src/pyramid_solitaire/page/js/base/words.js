// Cards, moves and numbers in a player's words.

import { locale, ownCourts, tr, trc } from "./language.js";

export const RANKS = "A23456789TJQK";

/** The letters of Ace, Jack, Queen and King, as the language's own cards have them. */
// Translators: the letters of Ace, Jack, Queen and King on your country's cards, as in "A B D K".
export const OWN_LETTERS = trc("court letters", "A J Q K").split(" ");

/** What is printed for each rank that is not its own figure. @type {Record<string, string>} */
const LABELS = {
  T: "10",
  ...Object.fromEntries([..."AJQK"].map((rank, at) => [rank, ownCourts ? OWN_LETTERS[at] : rank])),
};

/** @type {Record<string, string>} */
const RANK_NAMES = {
  A: trc("rank", "Ace"),
  T: "10",
  J: trc("rank", "Jack"),
  Q: trc("rank", "Queen"),
  K: trc("rank", "King"),
};
/** @type {Record<string, (rank: string) => string>} */
const OF_SUIT = {
  // Translators: a card as a screen reader says it. {rank} is a number, or Ace, Jack, Queen or King.
  c: (rank) => tr("{rank} of clubs", { rank }),
  d: (rank) => tr("{rank} of diamonds", { rank }),
  h: (rank) => tr("{rank} of hearts", { rank }),
  s: (rank) => tr("{rank} of spades", { rank }),
};
/** @type {Record<string, string>} */
const SUIT_SYMBOLS = { c: "♣", d: "♦", h: "♥", s: "♠" };

// The game's English has no comma before "and".
const LISTS = locale.startsWith("en") ? "en-GB" : locale;
const ALL = new Intl.ListFormat(LISTS);
const ANY = new Intl.ListFormat(LISTS, { type: "disjunction" });

/** How a deal was chosen. @type {Record<string, string>} */
export const SOURCES = {
  winnable: tr("Winnable"),
  easy: tr("Easy"),
  medium: tr("Medium"),
  hard: tr("Hard"),
  any: tr("Any deal"),
  daily: tr("Daily"),
  numbered: tr("By number"),
  entered: tr("Entered"),
};

/** @type {Record<Level, string>} */
export const LEVELS = { easy: tr("Easy"), medium: tr("Medium"), hard: tr("Hard") };

/** @type {Record<Kind, string>} */
export const KINDS = {
  boards: tr("Clear boards"),
  points: tr("Earn points"),
  rank: tr("Remove a rank"),
};

/** "Queen of spades", or "Queen" for a bare rank. @param {string} card */
export function spoken(card) {
  const rank = RANK_NAMES[card[0]] ?? card[0];
  return card[1] ? OF_SUIT[card[1]](rank) : rank;
}

/** "10♦", or "10" for a bare rank. @param {string} card */
export function printed(card) {
  return (LABELS[card[0]] ?? card[0]) + (SUIT_SYMBOLS[card[1]] ?? "");
}

/** @param {string[]} items */
export function listed(items) {
  return ALL.format(items);
}

/** "a, b or c". @param {string[]} items */
export function either(items) {
  return ANY.format(items);
}

/** @param {string} move */
export function cardsOf(move) {
  return move === "draw" || move === "recycle" ? [] : move.split("+");
}

/** What is selected to make a move: its cards, or "draw" or "recycle". @param {string | null | undefined} move */
export function piecesOf(move) {
  return move?.split("+") ?? [];
}

const hasLatinCourts = () => /\p{Script=Latin}/u.test(LABELS.A);

/** A card that stands alone in a text: its rank's letter, and any suit. */
const COURT_CARD = /(?<=^|[\s,;+])(\p{L})([cdhs♣♦♥♠]?)(?=$|[\s,;+])/giu;

/** A deal's text with the page's court letters made English, as it is read and stored. @param {string} text */
export function inEnglishLetters(text) {
  return text.replace(COURT_CARD, (card, letter, suit) => {
    const rank = [..."AJQK"].find((each) => LABELS[each] === letter.toUpperCase());
    return rank && LABELS[rank] !== rank ? rank + suit : card;
  });
}

/** The reverse, for a text that the app wrote. @param {string} text */
export function inOwnLetters(text) {
  // The T of a ten would pass for the Т of a Russian Ace.
  const letters = hasLatinCourts() ? "AJQK" : "ATJQK";
  return text.replace(COURT_CARD, (card, letter, suit) =>
    letters.includes(letter) ? LABELS[letter] + suit : card,
  );
}

/**
 * A shortcut as it is pressed: with Shift, if a court card has its letter. The courts of another
 * alphabet may lie on any letter's key.
 * @param {string} key
 */
export function keyName(key) {
  const letter = key.toUpperCase();
  const isShared = rankOfKey(key) || (!hasLatinCourts() && letter !== key);
  return isShared ? tr("Shift+{letter}", { letter }) : letter;
}

/** The rank that a key stands for, or "" if none. English letters always do. @param {string} key */
export function rankOfKey(key) {
  const typed = key.toUpperCase();
  const rank =
    { 1: "A", 0: "T" }[key] ?? [..."AJQK"].find((each) => LABELS[each] === typed) ?? typed;
  return rank.length === 1 && RANKS.includes(rank) ? rank : "";
}

/** @param {number} ms */
export function duration(ms) {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const padded = (/** @type {number} */ n) => String(n % 60).padStart(2, "0");
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`;
  return `${lead}:${padded(seconds)}`;
}

/** @param {number} share */
export function percent(share) {
  return share.toLocaleString(locale, { style: "percent" });
}

/** @param {string} day as YYYY-MM-DD @param {Intl.DateTimeFormatOptions} options */
export function dayName(day, options) {
  return new Date(`${day}T12:00`).toLocaleDateString(locale, options);
}

/** "5 March 2026". @param {string} day as YYYY-MM-DD */
export function longDay(day) {
  return dayName(day, { dateStyle: "long" });
}

/** "5 Mar", with the year unless it is this one. @param {Date} date */
function shortDate(date) {
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(locale, { day: "numeric", month: "short", year });
}

/** @param {string} day as YYYY-MM-DD */
export function shortDay(day) {
  return shortDate(new Date(`${day}T12:00`));
}

/** "5 Mar, 14:05". @param {number} ms */
export function moment(ms) {
  const date = new Date(ms);
  return `${shortDate(date)}, ${date.toLocaleTimeString(locale, { timeStyle: "short" })}`;
}

/** @param {DealLabel} deal */
export function dealName(deal) {
  return deal.number ? tr("Deal {number}", { number: String(deal.number) }) : tr("Entered deal");
}

/** What is known of a deal, such as [SOURCES.winnable, "Hard"]. @param {DealLabel} deal */
export function dealMarks(deal) {
  if (deal.day) return [tr("Daily, {day}", { day: shortDay(deal.day) })];
  if (deal.source === "practice") return [trc("kind of deal", "Practice")];
  if (!deal.winnable) return [];
  return deal.source === "winnable" ? [SOURCES.winnable] : [SOURCES.winnable, SOURCES[deal.source]];
}

// Cards, moves and numbers in a player's words.

import { locale } from "./language.js";

export const RANKS = "A23456789TJQK";

/** @type {Record<string, string>} */
const RANK_NAMES = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };
/** @type {Record<string, string>} */
const SUIT_NAMES = { c: "clubs", d: "diamonds", h: "hearts", s: "spades" };
/** @type {Record<string, string>} */
const SUIT_SYMBOLS = { c: "♣", d: "♦", h: "♥", s: "♠" };

// The game's English has no comma before "and".
const LISTS = locale.startsWith("en") ? "en-GB" : locale;
const ALL = new Intl.ListFormat(LISTS);
const ANY = new Intl.ListFormat(LISTS, { type: "disjunction" });

/** How a deal was chosen. @type {Record<string, string>} */
export const SOURCES = {
  winnable: "Winnable",
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  any: "Any deal",
  daily: "Daily",
  numbered: "By number",
  entered: "Entered",
};

/** @type {Record<Level, string>} */
export const LEVELS = { easy: "Easy", medium: "Medium", hard: "Hard" };

/** @type {Record<Kind, string>} */
export const KINDS = { boards: "Clear boards", points: "Earn points", rank: "Remove a rank" };

/** "Queen of spades", or "Queen" for a bare rank. @param {string} card */
export function spoken(card) {
  const rank = RANK_NAMES[card[0]] ?? card[0];
  return card[1] ? `${rank} of ${SUIT_NAMES[card[1]]}` : rank;
}

/** "10♦", or "10" for a bare rank. @param {string} card */
export function printed(card) {
  return card[0].replace("T", "10") + (SUIT_SYMBOLS[card[1]] ?? "");
}

/** @param {string[]} items */
export function listed(items) {
  return ALL.format(items);
}

/** "a, b or c". @param {string[]} items */
export function either(items) {
  return ANY.format(items);
}

/** @param {number} number @param {string} noun */
export function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {string} move */
export function cardsOf(move) {
  return move === "draw" || move === "recycle" ? [] : move.split("+");
}

/** What is selected to make a move: its cards, or "draw" or "recycle". @param {string | null | undefined} move */
export function piecesOf(move) {
  return move?.split("+") ?? [];
}

/** The rank that a key stands for, or "" if none. @param {string} key */
export function rankOfKey(key) {
  const rank = { 1: "A", 0: "T" }[key] ?? key.toUpperCase();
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
  return `${Math.round(100 * share)}%`;
}

/** @param {string} day as YYYY-MM-DD @param {Intl.DateTimeFormatOptions} options */
export function dayName(day, options) {
  return new Date(`${day}T12:00`).toLocaleDateString(undefined, options);
}

/** "5 Mar", with the year unless it is this one. @param {Date} date */
function shortDate(date) {
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(undefined, { day: "numeric", month: "short", year });
}

/** @param {string} day as YYYY-MM-DD */
export function shortDay(day) {
  return shortDate(new Date(`${day}T12:00`));
}

/** "5 Mar, 14:05". @param {number} ms */
export function moment(ms) {
  const date = new Date(ms);
  return `${shortDate(date)}, ${date.toLocaleTimeString(undefined, { timeStyle: "short" })}`;
}

/** @param {DealLabel} deal */
export function dealName(deal) {
  return deal.number ? `Deal ${deal.number}` : "Entered deal";
}

/** What is known of a deal, such as ["Winnable", "Hard"]. @param {DealLabel} deal */
export function dealMarks(deal) {
  if (deal.day) return [`Daily, ${shortDay(deal.day)}`];
  if (deal.source === "practice") return ["Practice"];
  if (!deal.winnable) return [];
  return deal.source === "winnable" ? ["Winnable"] : ["Winnable", SOURCES[deal.source]];
}

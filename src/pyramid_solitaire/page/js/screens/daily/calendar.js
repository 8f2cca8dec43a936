// Picking a day: from the last week, or from a month and the shelf of badges.

import { button, fill, h } from "../../base/dom.js";
import { icon, iconButton } from "../../base/icons.js";
import { tr } from "../../base/language.js";
import { dayName, LEVELS } from "../../base/words.js";
import { BADGES, badge } from "./badge.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };
const WEEK = 7;
/** Where a whole month fits beside the day's tasks. */
const ROOMY = "(min-width: 700px) and (min-height: 501px)";

/** A day as YYYY-MM-DD, some months and days after another. @param {string} day */
function shifted(day, months = 0, days = 0) {
  const [year, month, date] = day.split("-").map(Number);
  return new Date(Date.UTC(year, month - 1 + months, date + days)).toISOString().slice(0, 10);
}

/** @param {string} day */
const firstOfMonth = (day) => `${day.slice(0, 7)}-01`;

/** The results of a day's deal and challenges. @param {CalendarDay | undefined} played */
export function resultsOf(played) {
  const challenges = Object.keys(LEVELS).map((level) => played?.challenges[level] ?? "waiting");
  return [played?.any_deal ?? "waiting", ...challenges];
}

/** @param {string} day @param {string[]} results */
function dayInWords(day, results) {
  const won = results.filter((result) => result === "won").length;
  const values = { date: dayName(day, { dateStyle: "long" }), won, all: results.length };
  if (results.includes("playing")) return tr("{date}: {won} of {all} won, more in play", values);
  return tr("{date}: {won} of {all} won", values);
}

/** @param {(day: string) => void} onpick */
export function dayPicker(onpick) {
  /** @type {Calendar} */
  let calendar;
  let picked = "";
  /** The first day of the month on show. */
  let month = "";
  let folded = !matchMedia(ROOMY).matches;
  const title = h("h3", { "aria-live": "polite" });
  const earlier = iconButton(
    "back",
    tr("Earlier month"),
    () => turnTo(shifted(month, -1)),
    "plain",
  );
  const later = iconButton("next", tr("Later month"), () => turnTo(shifted(month, 1)), "plain");
  const grid = h("div", { class: "month", role: "group", "aria-label": tr("Days"), onkeydown });
  const unfold = button([icon("daily"), tr("Calendar and badges")], showMonth, {
    class: "plain minor unfold",
  });
  const shelf = h("div", { class: "shelf", role: "group", "aria-label": tr("Badges") });

  /** @param {string} day */
  const isOpen = (day) => calendar.first_day <= day && day <= calendar.today;

  /** @param {string | undefined} day */
  function focus(day) {
    const cell = grid.querySelector(`[data-day="${day}"]`);
    if (cell instanceof HTMLElement) cell.focus({ preventScroll: true });
  }

  function focusedDay() {
    return grid.querySelector(":focus")?.getAttribute("data-day") ?? undefined;
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const from = focusedDay();
    if (!from || !(event.key in ARROWS)) return;
    event.preventDefault();
    const day = shifted(from, 0, ARROWS[event.key]);
    if (!isOpen(day)) return;
    if (!grid.querySelector(`[data-day="${day}"]`)) unfoldAt(firstOfMonth(day));
    focus(day);
    document.activeElement?.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} day */
  function dayButton(day) {
    const results = resultsOf(calendar.played[day]);
    const dots = results.map((result) => h("span", { class: "dot", "data-result": result }));
    const isTabStop = day === (folded || firstOfMonth(picked) === month ? picked : month);
    return button([`${Number(day.slice(8))}`, h("span", {}, ...dots)], () => onpick(day), {
      "aria-label": dayInWords(day, results),
      "aria-current": day === calendar.today && "date",
      "aria-pressed": `${day === picked}`,
      "data-day": day,
      "data-won": results.filter((result) => result === "won").length,
      tabindex: isTabStop ? 0 : -1,
      disabled: !isOpen(day),
    });
  }

  /** @param {string} first the day in the first cell @param {number} length @param {number} blanks */
  function drawDays(first, length, blanks = 0) {
    const focused = focusedDay();
    const weekday = (/** @type {number} */ column) =>
      dayName(shifted(first, 0, column - blanks), { weekday: "short" });
    fill(
      grid,
      ...Array.from({ length: WEEK }, (_, column) =>
        h("span", { class: "quiet", "aria-hidden": "true" }, weekday(column)),
      ),
      ...Array.from({ length: blanks }, () => h("span")),
      ...Array.from({ length }, (_, day) => dayButton(shifted(first, 0, day))),
    );
    focus(focused);
  }

  /** @param {string} first */
  function turnTo(first) {
    month = first;
    element.classList.toggle("folded", folded);
    if (folded) return drawDays(shifted(calendar.today, 0, 1 - WEEK), WEEK);
    title.textContent = dayName(month, { month: "long", year: "numeric" });
    const pressed = document.activeElement;
    earlier.disabled = !isOpen(shifted(month, 0, -1));
    later.disabled = !isOpen(shifted(month, 1));
    if (pressed?.matches(":disabled")) (pressed === later ? earlier : later).focus();
    const blanks = (new Date(month).getUTCDay() + 6) % WEEK;
    drawDays(month, Number(shifted(month, 1, -1).slice(8)), blanks);
  }

  /** @param {string} first */
  function unfoldAt(first) {
    folded = false;
    turnTo(first);
  }

  function showMonth() {
    unfoldAt(month);
    focus(picked);
    element.scrollIntoView({ block: "nearest" });
  }

  function drawShelf() {
    const latestFirst = Object.entries(calendar.months).sort(([a], [b]) => b.localeCompare(a));
    const earned = latestFirst.map(([key, { badge: grade }]) => {
      const name = dayName(`${key}-01`, { month: "short", year: "numeric" });
      const attributes = { class: "plain", "aria-label": grade && `${name}: ${BADGES[grade]}` };
      return grade && button([badge(grade), name], () => turnTo(`${key}-01`), attributes);
    });
    fill(shelf, ...earned);
  }

  const head = h("div", { class: "month-head" }, earlier, title, later);
  const element = h("section", { class: "stack tight calendar", hidden: true });
  fill(element, head, grid, unfold, shelf);
  return {
    element,
    /** @param {Calendar} known @param {string} day the one to mark */
    show(known, day) {
      const isNewDay = day !== picked;
      [calendar, picked] = [known, day];
      element.hidden = false;
      turnTo(isNewDay ? firstOfMonth(day) : month);
      drawShelf();
    },
  };
}

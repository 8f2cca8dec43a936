// A month of daily deals and challenges, and the badges for months' work.

import { button, fill, h } from "../../base/dom.js";
import { iconButton } from "../../base/icons.js";
import { counted, dayName, LEVELS } from "../../base/words.js";
import { BADGES, badge } from "./badge.js";

const RESULTS = { won: "won", playing: "in play", tried: "tried", waiting: "" };
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/** A day as YYYY-MM-DD, some months and days after another. @param {string} day */
function shifted(day, months = 0, days = 0) {
  const [year, month, date] = day.split("-").map(Number);
  return new Date(Date.UTC(year, month - 1 + months, date + days)).toISOString().slice(0, 10);
}

/** @param {string} day */
const firstOfMonth = (day) => `${day.slice(0, 7)}-01`;

/** @param {string} result */
const dot = (result) => h("span", { class: "dot", "data-result": result });

/** @param {string} day @param {CalendarDay | undefined} played */
function dayInWords(day, played) {
  const levels = Object.entries(played?.challenges ?? {});
  return [
    dayName(day, { dateStyle: "long" }),
    ...levels.map(([level, result]) => `${level} challenge ${RESULTS[result]}`),
    ...(played && played.any_deal !== "waiting" ? [`deal ${RESULTS[played.any_deal]}`] : []),
  ].join(", ");
}

function legend() {
  const swatch = (/** @type {string} */ result) =>
    h("span", { class: "swatch", "data-result": result });
  const deals = [
    h("li", {}, swatch("won"), "Deal won"),
    h("li", {}, swatch("playing"), "In play"),
    h("li", {}, swatch("tried"), "Tried"),
  ];
  const challenges = [
    h("li", {}, dot("won"), "Challenge won"),
    h("li", {}, dot("tried"), "Challenge begun"),
  ];
  return h("div", {}, ...[deals, challenges].map((keys) => h("ul", { class: "legend" }, ...keys)));
}

/** @param {Month | undefined} month */
function monthsWork(month) {
  const won = month?.won ?? 0;
  const grades = Object.values(BADGES);
  const next = grades[Object.keys(BADGES).indexOf(month?.badge ?? "") + 1];
  const goal = month ? (month.next_at ?? month.possible) : 1;
  let words = "Each deal and challenge won counts toward it.";
  if (month?.next_at) words = `${counted(won, "win")} so far. ${next} at ${month.next_at}.`;
  else if (month) words = `All ${month.possible} deals and challenges won.`;
  const bar = h("span", { class: "meter" });
  bar.style.setProperty("--share", `${won / goal}`);
  const title = month?.badge ? `${BADGES[month.badge]} badge` : "No badge yet";
  return [
    badge(month?.badge ?? null),
    h("p", {}, h("strong", {}, title), h("span", { class: "quiet" }, words), bar),
  ];
}

/** @param {(day: string) => void} onpick */
export function monthCalendar(onpick) {
  /** @type {Calendar} */
  let calendar;
  let picked = "";
  /** The first day of the month on show. */
  let month = "";
  const title = h("h3", { "aria-live": "polite" });
  const earlier = iconButton("back", "Earlier month", () => turnTo(shifted(month, -1)), "plain");
  const later = iconButton("next", "Later month", () => turnTo(shifted(month, 1)), "plain");
  const grid = h("div", { class: "month", role: "group", "aria-label": "Days", onkeydown });
  const work = h("div", { class: "months-work" });
  const shelf = h("div", { class: "shelf", role: "group", "aria-label": "Badges" });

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
    if (firstOfMonth(day) !== month) turnTo(firstOfMonth(day));
    focus(day);
    document.activeElement?.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} day */
  function dayButton(day) {
    const played = calendar.played[day];
    const dots = Object.keys(LEVELS).map((level) => dot(played?.challenges[level] ?? "waiting"));
    const isTabStop = day === (firstOfMonth(picked) === month ? picked : month);
    return button([`${Number(day.slice(8))}`, h("span", {}, ...dots)], () => onpick(day), {
      "aria-label": dayInWords(day, played),
      "aria-current": day === calendar.today && "date",
      "aria-pressed": `${day === picked}`,
      "data-day": day,
      "data-result": played?.any_deal,
      tabindex: isTabStop ? 0 : -1,
      disabled: !isOpen(day),
    });
  }

  /** @param {string} first */
  function turnTo(first) {
    month = first;
    const focused = focusedDay();
    const blanks = (new Date(month).getUTCDay() + 6) % 7;
    const length = Number(shifted(month, 1, -1).slice(8));
    const weekday = (/** @type {number} */ column) =>
      dayName(shifted(month, 0, column - blanks), { weekday: "short" });
    title.textContent = dayName(month, { month: "long", year: "numeric" });
    const pressed = document.activeElement;
    earlier.disabled = !isOpen(shifted(month, 0, -1));
    later.disabled = !isOpen(shifted(month, 1));
    if (pressed?.matches(":disabled")) (pressed === later ? earlier : later).focus();
    fill(
      grid,
      ...Array.from({ length: 7 }, (_, column) =>
        h("span", { class: "quiet", "aria-hidden": "true" }, weekday(column)),
      ),
      ...Array.from({ length: blanks }, () => h("span")),
      ...Array.from({ length }, (_, day) => dayButton(shifted(month, 0, day))),
    );
    fill(work, ...monthsWork(calendar.months[month.slice(0, 7)]));
    focus(focused);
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
  return {
    element: h("section", { class: "stack tight calendar", hidden: true }, head, grid, legend()),
    badges: h("section", { class: "stack tight badges", hidden: true }, work, shelf),
    /** @param {Calendar} known @param {string} day the one to mark */
    show(known, day) {
      const isNewDay = day !== picked;
      [calendar, picked] = [known, day];
      this.element.hidden = this.badges.hidden = false;
      turnTo(isNewDay ? firstOfMonth(day) : month);
      drawShelf();
    },
  };
}

// The head of the Daily screen: how a day stands, the streak, and its month's badge.

import { fill, h } from "../../base/dom.js";
import { icon } from "../../base/icons.js";
import { tr, trn } from "../../base/language.js";
import { shortDay } from "../../base/words.js";
import { BADGES, badge } from "./badge.js";

/** By the badge that is held, how far off the next is. @type {Record<string, (wins: number) => string>} */
const TO_NEXT_BADGE = {
  none: (wins) => trn("{count} win to Bronze", "{count} wins to Bronze", wins),
  bronze: (wins) => trn("{count} win to Silver", "{count} wins to Silver", wins),
  silver: (wins) => trn("{count} win to Gold", "{count} wins to Gold", wins),
  gold: (wins) => trn("{count} win to Perfect", "{count} wins to Perfect", wins),
};

/** @param {Month | undefined} month */
function badgeWords(month) {
  if (!month) return tr("Wins earn a monthly badge");
  if (!month.next_at) return tr("A perfect month");
  return TO_NEXT_BADGE[month.badge ?? "none"](month.next_at - month.won);
}

export function dayProgress() {
  const medal = h("div", { role: "img" });
  const heading = h("h3", { tabindex: -1 });
  const count = h("strong");
  const steps = h("div", { class: "day-steps", "aria-hidden": "true" });
  const notes = h("p", { class: "quiet" });
  const words = h("div", {}, h("div", { class: "day-head" }, heading, count), steps, notes);
  return {
    element: h("section", { class: "day-progress" }, medal, words),
    /**
     * @param {string} day @param {boolean} isToday @param {string[]} results of its four tasks
     * @param {number} streak @param {Calendar} [calendar]
     */
    show(day, isToday, results, streak, calendar) {
      const month = calendar?.months[day.slice(0, 7)];
      medal.ariaLabel = month?.badge ? BADGES[month.badge] : tr("No badge yet");
      fill(medal, badge(month?.badge ?? null));
      heading.textContent = isToday ? tr("Today, {date}", { date: shortDay(day) }) : shortDay(day);
      count.textContent = `${results.filter((each) => each === "won").length}/${results.length}`;
      fill(steps, ...results.map((result) => h("span", { "data-result": result })));
      const flame = h(
        "span",
        { class: "streak" },
        icon("streak"),
        trn("Streak: {count} day", "Streak: {count} days", streak),
      );
      fill(notes, h("span", {}, badgeWords(month)), streak > 0 && flame);
    },
    focus() {
      heading.focus({ preventScroll: true });
      heading.closest("section")?.scrollIntoView({ block: "nearest" });
    },
  };
}

// A day's deal and its three challenges, beside the calendar that picks the day.

import { call } from "../../app/api.js";
import { change } from "../../app/session.js";
import { state } from "../../app/store.js";
import { button, fill, h } from "../../base/dom.js";
import { icon } from "../../base/icons.js";
import { counted, dayName, LEVELS, shortDay } from "../../base/words.js";
import { openDialog, whileOpen } from "../widgets/dialog.js";
import { gameDropdown, gameNamed } from "../widgets/fields.js";
import { starter } from "../widgets/starter.js";
import { monthCalendar } from "./calendar.js";
import { openPractice } from "./practice.js";

const VERBS = { waiting: "Play", playing: "Resume", tried: "Try again", won: "Won" };

/**
 * @param {import("../../base/icons.js").IconName} picture
 * @param {string} title
 * @param {string} note
 * @param {DailyChallenge["result"]} result
 * @param {() => unknown} play
 */
function task(picture, title, note, result, play) {
  const content = [
    h("span", { class: "task-icon" }, icon(result === "won" ? "tick" : picture)),
    h("span", {}, h("strong", {}, title), h("span", { class: "quiet" }, note)),
    h("span", { class: "verb" }, VERBS[result]),
  ];
  return button(content, play, { class: "item", "data-result": result });
}

export function openDaily() {
  const { rules, challenge } = state.view;
  let { name } = challenge ? state.setup.games[0] : gameNamed(rules.name);
  /** Undefined stands for today, whichever day that has become. @type {string | undefined} */
  let picked;
  /** @type {Calendar | undefined} */
  let calendar;
  const { element: reports, start, trouble } = starter();
  const heading = h("h3", { tabindex: -1 });
  const streak = h("p", { class: "streak" });
  const deal = h("div", { class: "rows" });
  const challenges = h("div", { class: "rows challenges" });
  const month = monthCalendar((chosen) => {
    picked = chosen === today() ? undefined : chosen;
    showDay();
    trouble.attempt(loadChallenges);
    heading.focus({ preventScroll: true });
    heading.scrollIntoView({ block: "nearest" });
  });

  const today = () => calendar?.today ?? state.view.daily.day;
  const day = () => picked ?? today();
  /** The screen may have been open since before midnight. */
  const dayToPlay = async () => picked ?? (await call("game")).daily.day;

  function playDeal() {
    return start("Dealing…", async (signal) =>
      change("new", { rules: { name }, deal: { day: await dayToPlay() } }, signal),
    );
  }

  /** @param {Level} level */
  function playChallenge(level) {
    return start("Dealing…", async (signal) =>
      change("start_challenge", { daily: { day: await dayToPlay(), level } }, signal),
    );
  }

  function showDay() {
    const weekday = picked ? dayName(picked, { weekday: "long" }) : "Today";
    heading.textContent = `${weekday}, ${shortDay(day())}`;
    const days = calendar?.streak ?? state.view.daily.streak;
    fill(streak, icon("streak"), `Streak: ${counted(days, "day")}`);
    streak.classList.toggle("alight", days > 0);
    const played = calendar?.played[day()];
    const result = played?.deal ?? "waiting";
    const wonElsewhere = result !== "won" && played?.any_deal === "won";
    const note = `${gameNamed(name).title}${wonElsewhere ? " · won in another game" : ""}`;
    fill(deal, task("daily", picked ? "The day's deal" : "Today's deal", note, result, playDeal));
    if (calendar) month.show(calendar, day());
  }

  async function loadChallenges() {
    const asked = day();
    const isWanted = () => dialog.open && asked === day();
    fill(challenges, h("p", { class: "working" }, "Setting the challenges…"));
    try {
      const answer = await call("challenges", { day: asked });
      if (!isWanted()) return;
      const tasks = answer.challenges.map(({ kind, title, level, result }) =>
        task(kind, title, `${LEVELS[level]} challenge`, result, () => playChallenge(level)),
      );
      fill(challenges, ...tasks);
    } catch (error) {
      if (isWanted()) fill(challenges, button("Fetch the challenges again", load));
      throw error;
    }
  }

  async function loadCalendar() {
    const asked = name;
    const answer = await call("calendar", { name });
    if (asked !== name) return;
    calendar = answer;
    showDay();
  }

  function load() {
    return trouble.attempt(() => loadCalendar().finally(loadChallenges));
  }

  const games = gameDropdown(name, (chosen) => {
    name = chosen;
    trouble.attempt(loadCalendar);
  });
  const practice = button([icon("challenge"), "Practice challenge"], () => {
    dialog.close();
    openPractice();
  });
  const head = h("div", { class: "day-head" }, heading, streak);
  const tasks = h("section", { class: "stack tight tasks" }, head, games, deal, challenges);
  /** @type {HTMLDialogElement} */
  const dialog = openDialog("Daily", [tasks, month.element, month.badges, practice], {
    size: "wide",
    style: "columns growing daily",
    foot: [reports],
  });
  whileOpen(dialog, ["view"], ({ view }) => view.daily.day !== state.view.daily.day && load());
  showDay();
  load();
}

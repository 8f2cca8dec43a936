// Progress over time: a rate as a line, over bars of the games played.

import { h, svg } from "../../base/dom.js";
import { amount, tr } from "../../base/language.js";
import { dayName, percent } from "../../base/words.js";

const HEIGHT = 160;
const [LEFT, RIGHT, TOP, BOTTOM] = [40, 34, 10, 138];

/** @type {Record<Records["unit"], Intl.DateTimeFormatOptions>} */
const LABELS = {
  day: { day: "numeric", month: "short" },
  week: { day: "numeric", month: "short" },
  month: { month: "short", year: "numeric" },
  year: { year: "numeric" },
};

const CAPTIONS = {
  day: tr("The line is the win rate by day; the bars are games played."),
  week: tr("The line is the win rate by week; the bars are games played."),
  month: tr("The line is the win rate by month; the bars are games played."),
  year: tr("The line is the win rate by year; the bars are games played."),
};

/**
 * @typedef {object} Series
 * @property {{start: string, played: number, count: number}[]} periods the line is `count` a game
 * @property {number} top the rate at the top of the scale
 * @property {(rate: number) => string} written
 * @property {(period: string, count: number, played: number) => string} told
 */

/** @param {Series} series @param {Records["unit"]} unit @param {number} width in pixels, so that the text keeps its size */
function chart({ periods: counts, top, written, told }, unit, width) {
  const pitch = (width - LEFT - RIGHT) / counts.length;
  const most = Math.max(...counts.map(({ played }) => played));
  const y = (/** @type {number} */ share) => BOTTOM - share * (BOTTOM - TOP);
  const periods = counts.map(({ start, played, count }, index) => {
    const name = dayName(start, LABELS[unit]);
    const point = { x: LEFT + pitch * (index + 0.5), y: y(count / played / top) };
    return { ...point, name, played, words: told(name, count, played) };
  });
  const active = periods.filter(({ played }) => played);
  const barWidth = Math.min(36, pitch * 0.7);
  const every = Math.ceil(80 / pitch);

  return svg(
    "svg",
    {
      class: "chart",
      viewBox: `0 0 ${width} ${HEIGHT}`,
      role: "img",
      "aria-label": active.map(({ words }) => words).join("; "),
    },
    ...[0, 0.5, 1].flatMap((share) => [
      svg("path", { class: "grid", d: `M${LEFT} ${y(share)}H${width - RIGHT}` }),
      svg("text", { x: LEFT - 6, y: y(share) + 4, "text-anchor": "end" }, written(share * top)),
    ]),
    svg("text", { x: width - RIGHT + 4, y: TOP + 4 }, amount(most)),
    ...active.map(({ x, played, words }) => {
      const level = y(played / most);
      const box = { x: x - barWidth / 2, y: level, width: barWidth, height: BOTTOM - level };
      return svg("rect", { class: "played", rx: 2, ...box }, svg("title", {}, words));
    }),
    svg("polyline", { class: "rate", points: active.map(({ x, y }) => `${x},${y}`).join(" ") }),
    ...active.map(({ x, y }) => svg("circle", { cx: x, cy: y, r: 3.5 })),
    ...periods
      .filter((_, index) => index % every === 0)
      .map(({ x, name }) => svg("text", { x, y: HEIGHT - 5, "text-anchor": "middle" }, name)),
  );
}

/** @param {Records} records @param {number} width */
export function progressChart({ progress, unit }, width) {
  /** @type {Series} */
  const wins = {
    periods: progress.map(({ start, played, won }) => ({ start, played, count: won })),
    top: 1,
    written: percent,
    told: (period, won, played) => tr("{period}: won {won} of {played}", { period, won, played }),
  };
  return h(
    "section",
    {},
    h("h3", {}, tr("Progress")),
    h("p", { class: "quiet" }, CAPTIONS[unit]),
    chart(wins, unit, width),
  );
}

/** @param {SlipPeriod[]} periods @param {Records["unit"]} unit @param {number} width */
export function slipChart(periods, unit, width) {
  /** @type {Series} */
  const slips = {
    periods: periods.map(({ start, games, slips }) => ({ start, played: games, count: slips })),
    top: Math.max(1, ...periods.map(({ games, slips }) => (games ? Math.ceil(slips / games) : 0))),
    written: amount,
    told: (period, count, games) =>
      tr("{period}: slips {count}, games {games}", { period, count, games }),
  };
  return chart(slips, unit, width);
}

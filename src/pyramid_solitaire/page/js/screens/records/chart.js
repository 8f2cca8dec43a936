// Progress over time: the win rate as a line, over bars of the games played.

import { h, svg } from "../../base/dom.js";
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

/** @param {Records} records @param {number} width in pixels, so that the text keeps its size */
export function progressChart({ progress, unit }, width) {
  const pitch = (width - LEFT - RIGHT) / progress.length;
  const most = Math.max(...progress.map(({ played }) => played));
  const y = (/** @type {number} */ share) => BOTTOM - share * (BOTTOM - TOP);
  const periods = progress.map((period, index) => ({
    ...period,
    x: LEFT + pitch * (index + 0.5),
    name: dayName(period.start, LABELS[unit]),
  }));
  const active = periods.filter(({ played }) => played);
  const told = (/** @type {typeof periods[0]} */ { name, won, played }) =>
    `${name}: won ${won} of ${played}`;
  const barWidth = Math.min(36, pitch * 0.7);
  const every = Math.ceil(80 / pitch);

  const chart = svg(
    "svg",
    {
      class: "chart",
      viewBox: `0 0 ${width} ${HEIGHT}`,
      role: "img",
      "aria-label": active.map(told).join("; "),
    },
    ...[0, 0.5, 1].flatMap((share) => [
      svg("path", { class: "grid", d: `M${LEFT} ${y(share)}H${width - RIGHT}` }),
      svg("text", { x: LEFT - 6, y: y(share) + 4, "text-anchor": "end" }, percent(share)),
    ]),
    svg("text", { x: width - RIGHT + 4, y: TOP + 4 }, `${most}`),
    ...active.map((period) => {
      const top = y(period.played / most);
      const box = { x: period.x - barWidth / 2, y: top, width: barWidth, height: BOTTOM - top };
      return svg("rect", { class: "played", rx: 2, ...box }, svg("title", {}, told(period)));
    }),
    svg("polyline", {
      class: "rate",
      points: active.map(({ x, won, played }) => `${x},${y(won / played)}`).join(" "),
    }),
    ...active.map(({ x, won, played }) => svg("circle", { cx: x, cy: y(won / played), r: 3.5 })),
    ...periods
      .filter((_, index) => index % every === 0)
      .map(({ x, name }) => svg("text", { x, y: HEIGHT - 5, "text-anchor": "middle" }, name)),
  );
  return h(
    "section",
    {},
    h("h3", {}, "Progress"),
    h("p", { class: "quiet" }, `The line is the win rate by ${unit}; the bars are games played.`),
    chart,
  );
}

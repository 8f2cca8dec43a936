// A month's badge: a medal whose pyramid gains a course of stone with each grade.

import { svg } from "../../base/dom.js";
import { tr } from "../../base/language.js";

export const BADGES = {
  bronze: tr("Bronze badge"),
  silver: tr("Silver badge"),
  gold: tr("Gold badge"),
  perfect: tr("Perfect badge"),
};

/** From the ground up. */
const COURSES = [
  "M14 43h36l-3.9-6H17.9z",
  "M18.9 35.5h26.2l-3.9-6H22.8z",
  "M23.8 28h16.4L32 15.4z",
];
const RAYS = "M32 12V8.5M25.5 15.5 22.5 12M38.5 15.5l3-3.5M22 21l-4.5-2M42 21l4.5-2";
const RIBBON = "M19 50 13 71l9-4 5 7 5-19 5 19 5-7 9 4-6-21z";

/** The scalloped rim, as the points of a polygon. */
const RIM = Array.from({ length: 40 }, (_, index) => {
  const [angle, radius] = [(Math.PI * index) / 20, index % 2 ? 28.5 : 31.5];
  return `${32 + radius * Math.sin(angle)},${32 - radius * Math.cos(angle)}`;
}).join(" ");

/** @param {Month["badge"]} grade null for one that is still to be earned */
export function badge(grade) {
  const built = Object.keys(BADGES).indexOf(grade ?? "") + 1;
  return svg(
    "svg",
    { class: "badge", "data-grade": grade ?? "none", viewBox: "0 0 64 75", "aria-hidden": "true" },
    svg("path", { class: "ribbon", d: RIBBON }),
    svg("polygon", { class: "rim", points: RIM }),
    svg("circle", { class: "ground", cx: 32, cy: 32, r: 25 }),
    ...COURSES.map((d, course) => svg("path", { class: course < built ? "built" : "unbuilt", d })),
    grade === "perfect" && svg("path", { class: "rays", d: RAYS }),
  );
}

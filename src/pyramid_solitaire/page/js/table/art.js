// Card faces, on a grid of 100 by 140. Ranks are paths, so that no font can shift them.
//
// Each path is written out where it lies, since a transform inside a card costs Chromium memory
// and time in every frame of an animation.

import { svg } from "../base/dom.js";
import { printed, RANKS } from "../base/words.js";

/** Centre lines, 38 high. @type {Record<string, string>} */
const GLYPHS = {
  A: "M1 38 14 0l13 38M6 27h16",
  2: "M2 9C3-3 24-3 24 10c0 10-18 16-22 28h23",
  3: "M3 0h20L11 15c17-1 17 23 1 23-5 0-9-2-11-6",
  4: "M20 38V0L0 27h27",
  5: "M23 0H5L3 17c11-7 22-1 22 9 0 14-18 15-23 7",
  6: "M21 1C8-2 1 8 1 24c0 19 24 18 24 2C25 11 5 11 1 24",
  7: "M1 0h24c-8 12-14 24-15 38",
  8: "M13 17C0 17 0 0 13 0s13 17 0 17c-16 0-16 21 0 21s16-21 0-21",
  9: "M5 37c13 3 20-7 20-23C25-5 1-4 1 12c0 15 20 15 24 2",
  10: "M-1 6l6-6v38M28 0C14 0 14 38 28 38S42 0 28 0",
  J: "M10 0h12v27C22 42 2 41 2 29",
  Q: "M14 0C-4 0-4 37 14 37S32 0 14 0M16 26l13 13",
  K: "M3 0v38M24 0 4 21M12 14l13 24",
  B: "M3 17h9c14 0 14-17 0-17H3v38h10c16 0 16-21-1-21",
  D: "M3 0v38h7c21 0 21-38 0-38z",
  R: "M3 38V0h9c16 0 16 20 0 20H3M13 20l12 18",
  V: "M1 0l13 38L27 0",
  Д: "M0 39v-7h28v7M23 32V0H9C9 16 8 26 4 32",
  Т: "M1 0h26M14 0v38",
};
// Two Cyrillic letters have the shapes of Latin ones.
Object.assign(GLYPHS, { В: GLYPHS.B, К: GLYPHS.K });

/** Each within 20 by 20, about the origin. @type {Record<string, string>} */
const PIPS = {
  c: "M0-10a4.7 4.7 0 0 1 3.9 7.3A4.7 4.7 0 1 1 1 4c.2 3 1 4.6 3 6h-8c2-1.4 2.8-3 3-6a4.7 4.7 0 1 1-2.9-6.7A4.7 4.7 0 0 1 0-10z",
  d: "M0-10.5Q3.5-4.5 8.5 0 3.5 4.5 0 10.5-3.5 4.5-8.5 0-3.5-4.5 0-10.5z",
  h: "M0 10C-3 5-9.5 1-9.5-4.3c0-6.2 8-7 9.5-1 1.5-6 9.5-5.2 9.5 1C9.5 1 3 5 0 10z",
  s: "M0-10.5C3-6 9.3-2.5 9.3 2.3c0 5-6.3 5.7-8.3 2C1.2 7 2 8.6 4 10h-8c2-1.4 2.8-3 3-5.7-2 3.7-8.3 3-8.3-2C-9.3-2.5-3-6 0-10.5z",
};

/** The pips in each row, for 2 to 10: stacked like stones. */
const STACKS = ["11", "12", "22", "23", "123", "232", "323", "234", "1234"];

/** What is cut into a covered card, as centre lines within 30 by 26 about the origin. */
const CARVINGS = [
  "M0-2c-9-7-4-11 0-11s9 4 0 11v15M-8 0H8", // ankh
  "M-14-3q14-11 28 0-14 8-28 0zM0-7a3 3 0 1 0 .01 0M-3 1v11M3 1q3 9 11 9M-13-9q13-8 26 0", // eye
  "M-14-6l4.7-4 4.7 4L0-10l4.7 4 4.7-4L14-6M-14 2l4.7-4 4.7 4L0-2l4.7 4 4.7-4L14 2M-14 10l4.7-4 4.7 4L0 6l4.7 4 4.7-4L14 10", // water
  "M0-12a9 9 0 1 0 .01 0M0-5a2 2 0 1 0 .01 0M-13 11h26", // sun
  "M0 7C-6 1-4-7 0-12 4-7 6 1 0 7zM0 7C-9 6-13 0-14-7q7 1 10 5M0 7C9 6 13 0 14-7Q7-6 4-2M0 7v6", // lotus
  "M-14 3Q-9 11 0 11T14 3zM0 3v-16Q9-8 10-1H0", // boat
  "M0-5C-9-5-8 11 0 11S9-5 0-5v16M-6 1H6M-3-6q3-7 6 0M-6-2l-6-4 2-6M6-2l6-4-2-6M-6 5l-6 2v5M6 5l6 2v5", // scarab
];

const GOLD = "#e2ae45";
const LAPIS = "#24508f";
const TEAL = "#2f948e";
const SKIN = "#dba36b";
const SAND = "#f5e6c0";
const INK = "#231d1a";
const SUIT = "currentColor";

/** A path with its fill; or with a stroke and its width. @typedef {[string, string, number?]} Shape */

/** @type {Shape[]} */
const SHOULDERS = [
  ["M17 134c1-14 14-19 26-21h14c12 2 25 7 26 21z", SUIT],
  ["M30 117c4 20 36 20 40 0l-13-4H43z", GOLD],
  ["M35 116c4 13 26 13 30 0", TEAL, 2.5],
  ["M44 102h12v12c-3 5-9 5-12 0z", "#c48a52"],
];
/** @type {Shape[]} */
const FACE = [
  ["M38 82h24v13c0 9-7 14-12 14s-12-5-12-14z", SKIN],
  ["M39 92.5q5-4 8.5 0-4 3-8.5 0zM61 92.5q-5-4-8.5 0 4 3 8.5 0z", INK],
  ["M40 88.5q4-2 7 0M60 88.5q-4-2-7 0M48.5 99h3", INK, 0.9],
  ["M46.5 102.5q3.5 2 7 0", "#9c3524", 1.4],
];

/** A pharaoh, a queen in the tall crown, and a plumed guard. @type {Record<string, Shape[]>} */
const COURTS = {
  K: [
    ...SHOULDERS,
    ["M50 64c-13 0-20 6-23 16l-8 27 14 6v15h9v-24h16v24h9v-15l14-6-8-27c-3-10-10-16-23-16z", GOLD],
    [
      "M28 81h10M26 88h12M24 95h14M22 102h17M72 81H62M74 88H62M76 95H62M78 102H61M33 110h9M33 117h9M33 124h9M67 110h-9M67 117h-9M67 124h-9M36 69l5 11M44 65.5l2 14M64 69l-5 11M56 65.5l-2 14",
      LAPIS,
      3,
    ],
    ...FACE,
    ["M37 80h26v5H37z", GOLD],
    ["M50 70c5 2 3 8 1.5 13h-3C47 78 45 72 50 70z", SUIT],
    ["M47.5 108h5l1.5 13h-8z", LAPIS],
  ],
  Q: [
    ...SHOULDERS,
    ["M38 88 28 61q22-8 44 0L62 88z", LAPIS],
    ["M32 72q18-6 36 0", GOLD, 5],
    ["M32 72q18-6 36 0", SUIT, 1.8],
    ...FACE,
    ["M36 81q14-4 28 0l-1.5 7q-12.5-5-25 0z", GOLD],
    ["M50 64l4 7-4 10-4-10z", TEAL],
    ["M35.5 95l3.5 7-3.5 6-3.5-6zM64.5 95l3.5 7-3.5 6-3.5-6z", GOLD],
  ],
  J: [
    ["M81 134V72", "#8a6230", 2],
    ["M81 56l5 13-5 7-5-7z", TEAL],
    ...SHOULDERS,
    ["M53 78C50 64 56 57 66 56c2 10-3 18-13 22z", SUIT],
    ["M50 71c-14 0-19 9-19 19v19h12v-7h14v7h12V90c0-10-5-19-19-19z", INK],
    ...FACE,
    ["M31.5 83h37", GOLD, 4],
    ["M31 107h10M59 107h10", GOLD, 2.5],
  ],
};

/** Where a path's origin goes, and its scale. @typedef {[number, number, number]} Place */

/**
 * A large card needs less of its face for its rank, and gives the rest to its picture. On a small
 * one the suit keeps close to its rank, and so clear of the next card's.
 * @type {Record<"bold" | "fine", Record<"rank" | "suit" | "suitOfTen" | "pips" | "court", Place> & {niche: string}>}
 */
const STYLES = {
  bold: {
    rank: [10.5, 8.5, 1.03],
    suit: [62, 28, 1.5],
    suitOfTen: [72, 28, 1.5],
    pips: [0, 0, 1],
    court: [0, 0, 1],
    niche: "M7 134V76q0-22 22-22h42q22 0 22 22v58z",
  },
  fine: {
    rank: [9, 8, 0.68],
    suit: [82, 21, 1.15],
    suitOfTen: [82, 21, 1.15],
    pips: [-2, -13, 1.04],
    court: [-7.5, -20.1, 1.15],
    niche: "M7 134V67q0-26 22-26h42q22 0 22 26v67z",
  },
};

/** What the numbers after a path's command are, if not points: lengths, or kept as they are. @type {Record<string, string>} */
const OPERANDS = { h: "x", v: "y", a: "ll---xy" };

/** @param {string} path @param {Place} place */
function placed(path, [x, y, scale]) {
  return path.replace(/([a-z])([^a-z]*)/gi, (_, command, operands) => {
    const kinds = OPERANDS[command.toLowerCase()] ?? "xy";
    /** @type {Record<string, number>} */
    const origin = command < "a" ? { x, y } : {};
    const numbers = [...operands.matchAll(/-?\d*\.?\d+/g)].map(([number], index) => {
      const kind = kinds[index % kinds.length];
      return kind === "-" ? number : (number * scale + (origin[kind] ?? 0)).toFixed(3);
    });
    return command + numbers.join(" ");
  });
}

/** @param {Shape} shape @param {Place} place @param {import("../base/dom.js").Attributes} [more] */
function drawn([d, colour, width], place = [0, 0, 1], more = {}) {
  const stroked = width && { fill: "none", stroke: colour, "stroke-width": width * place[2] };
  return svg("path", { d: placed(d, place), ...(stroked || { fill: colour }), ...more });
}

/** @param {string} rank @param {string} suit @returns {Shape} */
function stackOfPips(rank, suit) {
  const rows = [...STACKS[RANKS.indexOf(rank) - 1]].map(Number);
  const pitch = Math.min(76 / rows.length, 84 / Math.max(...rows), 34);
  const pips = rows.flatMap((length, row) =>
    Array.from({ length }, (_, column) => {
      const x = 50 + pitch * (column - (length - 1) / 2);
      return placed(PIPS[suit], [x, 94 + pitch * (row - (rows.length - 1) / 2), pitch / 23]);
    }),
  );
  return [pips.join(""), SUIT];
}

/** @param {string} rank @param {string} suit @param {typeof STYLES.bold} style */
function picture(rank, suit, { niche, court, pips }) {
  if (rank in COURTS) {
    const shapes = COURTS[rank].map((shape) => drawn(shape, court));
    return svg("g", { class: "picture" }, drawn([niche, SAND]), ...shapes);
  }
  const group = (/** @type {Element[]} */ ...paths) =>
    svg("g", { class: "picture pips" }, ...paths);
  if (rank !== "A") return group(drawn(stackOfPips(rank, suit), pips));
  const sun = "M50 62a32 32 0 1 0 .01 0";
  return group(
    drawn(["M50 57a37 37 0 1 0 .01 0", GOLD, 4], pips, {
      pathLength: 36,
      "stroke-dasharray": ".23 .77",
    }),
    drawn([sun, SAND], pips),
    drawn([sun, GOLD, 1.5], pips),
    drawn([placed(PIPS[suit], [50, 94, 2.1]), SUIT], pips),
  );
}

/** A letter that has no path here is set in the page's own type. @param {string} label @param {Place} place */
function index(label, place) {
  if (label in GLYPHS) return drawn([GLYPHS[label], SUIT, 6.5], place, { class: "rank" });
  const [x, y, scale] = place;
  const type = { "font-size": 60 * scale, "font-weight": 700, fill: SUIT };
  return svg("text", { x: x - 4 * scale, y: y + 40 * scale, ...type }, label);
}

/** @param {string} card @param {boolean} fine whether it is shown large */
export function face([rank, suit], fine = false) {
  const style = fine ? STYLES.fine : STYLES.bold;
  const paper = { x: 0.6, y: 0.6, width: 98.8, height: 138.8, rx: 7.5, "stroke-width": 1.2 };
  const carving = CARVINGS[RANKS.indexOf(rank) % CARVINGS.length];
  return svg(
    "svg",
    { viewBox: "0 0 100 140", class: `suit-${suit}`, "aria-hidden": "true" },
    svg("rect", { class: "paper", ...paper }),
    index(printed(rank), style.rank),
    drawn([PIPS[suit], SUIT], rank === "T" ? style.suitOfTen : style.suit, { class: "suit" }),
    svg("path", { class: "carving", d: placed(carving, [50, 60, 1]) }),
    picture(rank, suit, style),
  );
}

import { button, svg } from "./dom.js";

const PATHS = {
  undo: "M8 4 3 9l5 5M3 9h11a6 6 0 0 1 0 12h-3",
  redo: "m16 4 5 5-5 5M21 9H10a6 6 0 0 0 0 12h3",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  recycle: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  peek: "M2 11c5-7 15-7 20 0-5 6-15 6-20 0zM12 8a2.5 2.5 0 1 0 .01 0M9 16v5M14 16l5 5",
  deal: "M6 3h12v18H6zM12 9v6M9 12h6",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "m6 6 12 12M18 6 6 18",
  choose: "M12 3 22 20H2zM12 3l3 17",
  daily: "M4 6h16v15H4zM4 11h16M8 3v5M16 3v5",
  enter: "m4 20 1-5L16 4l4 4L9 19zM13 7l4 4",
  review: "M10 4a6 6 0 1 0 .01 0M15 15l6 6",
  records: "M5 20v-7M12 20V4M19 20V9",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  help: "M8 8c0-6 9-5 8 0-.5 3-4 3-4 7M12 20v.1",
  share: "M12 15V3M8 7l4-4 4 4M5 12v9h14v-9",
  back: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  play: "M7 4v16l13-8z",
  pause: "M8 5v14M16 5v14",
  seen: "M4 4h6v7H4zM14 4h6v7h-6zM4 15h6v5H4zM14 18l2 2 4-5",
  challenge: "M6 21V4M6 5h13l-3 4 3 4H6",
  streak: "M12 3c1 5 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 3-5 0 2 1 3 2 3 0-4-1-6 1-10z",
  star: "m12 3 2.7 6 6.3.7-4.7 4.3 1.3 6.5L12 17.2l-5.6 3.3L7.7 14 3 9.7 9.3 9z",
  tick: "m4 13 5 5L20 6",
  boards: "M12 4 21 20H3zM8.6 10h6.8M5.8 15h12.4",
  points: "m12 3 2.7 6 6.3.7-4.7 4.3 1.3 6.5L12 17.2l-5.6 3.3L7.7 14 3 9.7 9.3 9z",
  rank: "M5 3h14v18H5zM9 16l3-8 3 8M10 14h4",
  copy: "M9 9h11v12H9zM15 5V3H4v13h1",
  install: "M7 2h10v20H7zM12 7v7M9.5 11.5 12 14l2.5-2.5",
  export: "M12 3v12M8 11l4 4 4-4M4 17v4h16v-4",
  import: "M12 15V3M8 7l4-4 4 4M4 17v4h16v-4",
  puzzles: "M4 8h4a2.6 2.6 0 1 1 4 0h4v4a2.6 2.6 0 1 1 0 4v4H4v-4a2.6 2.6 0 1 0 0-4z",
  draw: "M4 12h16M14 6l6 6-6 6",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}

/**
 * A button that shows only an icon.
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function iconButton(name, label, onclick, style = "") {
  return button(icon(name), onclick, { "aria-label": label, title: label, class: style });
}

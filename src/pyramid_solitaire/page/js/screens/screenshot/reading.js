// Filling in the entry's tableau from a screenshot, and showing the two side by side.

import { call } from "../../app/api.js";
import { button, fill, h } from "../../base/dom.js";
import { tr } from "../../base/language.js";
import { explain } from "../../feedback/notices.js";
import { BadPicture, brightnesses, decode, penOf } from "./decoding.js";

/** @typedef {import("../entry/form.js").EntryScreen} EntryScreen */

/** The picture that is being read. A later one takes its place. @type {Blob | undefined} */
let latest;

/** @param {EntryScreen} screen */
export function addScreenshotButton(screen) {
  const chooser = h("input", { type: "file", accept: "image/*", hidden: true });
  chooser.addEventListener("change", () => {
    const [file] = chooser.files ?? [];
    chooser.value = "";
    if (file) readScreenshot(screen, file);
  });

  function choose() {
    chooser.click();
    // The site fetches its reader while the player looks for the picture.
    call("picture_limits", undefined, { quiet: true }).catch(() => {});
  }

  const label = { class: "screenshot", "aria-label": tr("Read a screenshot") };
  screen.dialog.querySelector("h2")?.after(button(tr("Screenshot"), choose, label), chooser);
}

/** @param {EntryScreen} screen @param {Blob} file */
export async function readScreenshot(screen, file) {
  latest = file;
  const isWanted = () => latest === file && screen.dialog.open;
  screen.tell(tr("Reading the picture…"));
  try {
    const picture = await decode(file, await call("picture_limits"));
    const asked = { rules: screen.game().choice, width: picture.width };
    const found = await call("read_picture", { ...asked, pixels: await brightnesses(picture) });
    if (!isWanted()) return;
    fill(screen.aside, tableauIn(picture, found));
    screen.tell("", "");
    screen.fill({ ...found, rules: found.game ? { name: found.game } : undefined });
  } catch (error) {
    const words = error instanceof BadPicture ? `${error.message}.` : explain(error);
    if (isWanted()) screen.tell(words, "bad");
  }
}

/**
 * The part of the picture that was read, with a ring on each doubtful place.
 * @param {HTMLCanvasElement} picture
 * @param {PictureReading} found
 */
function tableauIn(picture, { places, doubtful }) {
  const [xs, ys] = [0, 1].map((axis) => places.map((place) => place[axis]));
  const [letter, card] = [places[0][2], (Math.max(...xs) - Math.min(...xs)) / 6];
  const [left, top] = [xs, ys].map((all) => Math.max(0, Math.min(...all) - 1.5 * letter));
  const width = Math.min(picture.width, Math.max(...xs) + card) - left;
  const height = Math.min(picture.height, Math.max(...ys) + card) - top;
  const part = h("canvas", { width, height, role: "img", "aria-label": tr("Your screenshot") });
  const pen = penOf(part);
  pen.translate(-left, -top);
  pen.drawImage(picture, 0, 0);
  pen.strokeStyle = "#e0200f";
  pen.lineWidth = width / 120;
  for (const [x, y] of doubtful.map((slot) => places[slot])) {
    pen.beginPath();
    pen.arc(x, y, letter + pen.lineWidth, 0, 2 * Math.PI);
    pen.stroke();
  }
  return part;
}

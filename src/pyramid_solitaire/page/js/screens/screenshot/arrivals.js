// A picture that is pasted, dropped or shared to the game opens Enter a deal, and is read there.

import { state } from "../../app/store.js";
import { topDialog } from "../../input/presses.js";
import { openEntry } from "../entry/entry.js";
import { readScreenshot } from "./reading.js";

const isWelcome = () => topDialog()?.matches(".entry") ?? true;

/** @param {Blob} file */
async function receive(file) {
  const screen = await openEntry();
  if (screen) await readScreenshot(screen, file);
}

/** @param {Event} event @param {File | undefined} file */
function take(event, file) {
  if (!file || !isWelcome()) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  receive(file);
}

/** A spreadsheet's cells are copied as a picture too, and their text is what is meant. */
function pasted(/** @type {ClipboardEvent} */ { clipboardData }) {
  const isCells = clipboardData?.getData("text").includes("\t");
  return isCells ? undefined : clipboardData?.files[0];
}

export function listenForPictures() {
  addEventListener("paste", (event) => take(event, pasted(event)), { capture: true });
  addEventListener("drop", (event) => take(event, event.dataTransfer?.files[0]));
  addEventListener("dragover", (event) => {
    if (isWelcome() && event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  state.host.sharedPicture?.then((file) => file && receive(file));
}

// Moving the records between devices, and clearing them.

import { call } from "../../app/api.js";
import { change } from "../../app/session.js";
import { state } from "../../app/store.js";
import { button, h } from "../../base/dom.js";
import { icon } from "../../base/icons.js";
import { tr, trc } from "../../base/language.js";
import { openDialog, troubleLine } from "../widgets/dialog.js";

async function download() {
  const exported = await call("export_records");
  const href = URL.createObjectURL(new Blob([exported.text], { type: "application/json" }));
  h("a", { href, download: exported.file_name }).click();
  return exported;
}

/** Whether the player means it. They are offered an export first, and that clears nothing. @returns {Promise<boolean>} */
function confirmClearing() {
  const warning = tr(
    "This deletes every game, those in progress too, with your streaks, badges and puzzle rating. Only an export can bring them back.",
  );
  const status = h("p", { role: "status", class: "good" });
  const trouble = troubleLine();
  async function exportFirst() {
    const { message, unreadable } = await download();
    (unreadable ? trouble.element : status).textContent = message;
  }
  const answers = h(
    "div",
    { class: "answers" },
    button([icon("export"), tr("Export first")], () => trouble.attempt(exportFirst), {
      class: "primary",
    }),
    button(tr("Clear them"), () => dialog.close("yes"), { class: "bad" }),
  );
  const body = [h("p", {}, warning), status, trouble.element, answers];
  const dialog = openDialog(tr("Clear your records?"), body, { size: "small" });
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}

/** @param {import("../widgets/dialog.js").TroubleLine} trouble @param {() => unknown} onChange */
export function transferControls(trouble, onChange) {
  const status = h("p", { role: "status" });
  const picker = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  let busy = false;

  /** @param {string} words @param {string} style */
  function tell(words, style) {
    status.textContent = words;
    status.className = style;
  }

  /** One at a time. @param {string} words @param {() => Promise<unknown>} work */
  async function transfer(words, work) {
    if (busy) return;
    busy = true;
    tell(words, "working");
    await trouble.attempt(work);
    if (status.textContent === words) tell("", "");
    busy = false;
  }

  async function exportFile() {
    const { message, unreadable } = await download();
    tell(message, unreadable ? "bad" : "good");
  }

  /** @param {File} file */
  async function importFile(file) {
    const most = state.setup.max_import_bytes;
    if (file.size > most) {
      trouble.element.textContent = tr("Nothing was imported: the file is over {size} MB.", {
        size: most / 2 ** 20,
      });
      return;
    }
    tell((await call("import_records", file)).message, "good");
    onChange();
  }

  async function clear() {
    const noLimit = new AbortController().signal;
    if (await change("clear_records", {}, noLimit)) tell(tr("Your records are cleared."), "good");
    else tell(tr("Nothing was cleared: the game has moved on in another window."), "bad");
    onChange();
  }

  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (file) transfer(tr("Importing…"), () => importFile(file));
  });
  const buttons = h(
    "div",
    { class: "answers" },
    button([icon("export"), tr("Export")], () => transfer(tr("Exporting…"), exportFile)),
    button([icon("import"), tr("Import")], () => picker.click()),
    button(
      trc("delete", "Clear…"),
      async () => !busy && (await confirmClearing()) && transfer(tr("Clearing…"), clear),
    ),
    picker,
  );
  return [status, buttons];
}

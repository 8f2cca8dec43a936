// Export and import: moving the records between devices.

import { call } from "../../app/api.js";
import { state } from "../../app/store.js";
import { button, h } from "../../base/dom.js";
import { icon } from "../../base/icons.js";

/** @param {import("../widgets/dialog.js").TroubleLine} trouble @param {() => unknown} onImport */
export function transferControls(trouble, onImport) {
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
    const { text, file_name, message, unreadable } = await call("export_records");
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    h("a", { href, download: file_name }).click();
    tell(message, unreadable ? "bad" : "good");
  }

  /** @param {File} file */
  async function importFile(file) {
    const most = state.setup.max_import_bytes;
    if (file.size > most) {
      trouble.element.textContent = `Nothing was imported: the file is over ${most / 2 ** 20} MB.`;
      return;
    }
    tell((await call("import_records", file)).message, "good");
    onImport();
  }

  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (file) transfer("Importing…", () => importFile(file));
  });
  const buttons = h(
    "div",
    { class: "answers" },
    button([icon("export"), "Export"], () => transfer("Exporting…", exportFile)),
    button([icon("import"), "Import"], () => picker.click()),
    picker,
  );
  return [status, buttons];
}

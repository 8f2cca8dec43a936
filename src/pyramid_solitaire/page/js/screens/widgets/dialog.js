// Modal dialogs, which are sheets on a phone. Each is built when it opens, and thrown away after.

import { state, subscribe, update } from "../../app/store.js";
import { button, h } from "../../base/dom.js";
import { iconButton } from "../../base/icons.js";
import { tr } from "../../base/language.js";
import { explain } from "../../feedback/notices.js";
import { ignoreStrayPresses } from "../../input/presses.js";

/** @typedef {import("../../base/dom.js").Child} Child */

const PULL_TO_CLOSE = 80;

ignoreStrayPresses();

/** Only a press that starts on the backdrop, not a selection that ends there. @param {HTMLDialogElement} dialog */
function closeOnBackdrop(dialog) {
  let fromBackdrop = false;
  dialog.addEventListener("pointerdown", (event) => {
    fromBackdrop = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => {
    if (fromBackdrop && event.target === dialog) dialog.close();
  });
}

/** A finger can pull a sheet down by its head. @param {HTMLDialogElement} dialog @param {HTMLElement} head */
function closeOnPull(dialog, head) {
  let from = 0;
  const pulled = (/** @type {PointerEvent} */ event) =>
    event.pointerType === "touch" ? Math.max(0, event.clientY - from) : 0;
  const letGo = () => dialog.style.removeProperty("--pulled");
  head.addEventListener("pointerdown", (event) => {
    from = event.clientY;
  });
  head.addEventListener("pointermove", (event) =>
    dialog.style.setProperty("--pulled", `${pulled(event)}px`),
  );
  head.addEventListener("pointerup", (event) =>
    pulled(event) > PULL_TO_CLOSE ? dialog.close() : letGo(),
  );
  head.addEventListener("pointercancel", letGo);
}

/**
 * @param {string} title
 * @param {Child[]} body
 * @param {{foot?: Child[], size?: "small" | "wide", style?: string}} options `style` is a class
 */
export function openDialog(title, body, { foot, size, style } = {}) {
  const head = h(
    "div",
    { class: "dialog-head" },
    h("h2", { tabindex: -1, autofocus: true }, title),
    iconButton("close", tr("Close"), () => dialog.close(), "plain"),
  );
  const content = h("div", { class: "dialog-body" }, ...body);
  const onclose = () => {
    dialog.remove();
    update({ dialogs: state.dialogs - 1 });
  };
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: [size, style].join(" "), "aria-label": title, onclose },
    head,
    content,
    foot && h("div", { class: "dialog-foot" }, ...foot),
  );
  closeOnBackdrop(dialog);
  closeOnPull(dialog, head);
  // Text that may need scrolling has to be reachable by keyboard.
  if (!content.querySelector("button, input, select, summary")) content.tabIndex = 0;
  document.body.append(dialog);
  dialog.showModal();
  update({ dialogs: state.dialogs + 1 });
  return dialog;
}

/**
 * Hear of changes to the state for as long as a dialog is open.
 * @param {HTMLDialogElement} dialog
 * @param {Parameters<typeof subscribe>} subscription
 */
export function whileOpen(dialog, ...subscription) {
  dialog.addEventListener("close", subscribe(...subscription));
}

/** @param {string} title @param {string} text @param {string} yes @param {string} no @returns {Promise<boolean>} */
export function confirm(title, text, yes, no) {
  const answers = h(
    "div",
    { class: "answers" },
    button(no, () => dialog.close()),
    button(yes, () => dialog.close("yes"), { class: "primary" }),
  );
  const question = h("p", { id: `question-${state.dialogs}` }, text);
  const dialog = openDialog(title, [question, answers], { size: "small" });
  dialog.setAttribute("aria-describedby", question.id);
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}

/** A line in a dialog that reports what goes wrong there. */
export function troubleLine() {
  const element = h("p", { role: "alert", class: "bad" });
  /** @param {() => unknown} work */
  async function attempt(work) {
    element.textContent = "";
    try {
      await work();
    } catch (error) {
      element.textContent = explain(error);
    }
  }
  return { element, attempt };
}

/** @typedef {ReturnType<typeof troubleLine>} TroubleLine */

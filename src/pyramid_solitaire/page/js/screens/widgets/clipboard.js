// Copying text, on any page.

import { h } from "../../base/dom.js";

/**
 * @param {string} text
 * @param {HTMLElement} within an element that can be selected in, which a modal dialog limits
 * @returns {Promise<boolean>} whether the browser allowed it
 */
export async function copyText(text, within) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Browsers offer the clipboard only to secure pages, which a home network's is not.
    const copied = within.appendChild(h("pre", { class: "unseen" }, text));
    copied.style.whiteSpace = "pre"; // or the lines would be copied as one
    getSelection()?.selectAllChildren(copied);
    const isDone = document.execCommand("copy");
    copied.remove();
    return isDone;
  }
}

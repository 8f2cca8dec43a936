// Sharing the game on the table: as a link where the host has an address, and else as words.

import { state } from "../app/store.js";
import { button, h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { openDialog } from "./widgets/dialog.js";

/** Whether the system's share sheet dealt with it, if only by being dismissed. @param {ShareData} data */
async function offerToSystem(data) {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return (
      error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name)
    );
  }
}

/** @param {HTMLElement} quote */
async function copy(quote) {
  try {
    await navigator.clipboard.writeText(quote.textContent ?? "");
    return true;
  } catch {
    // Browsers offer the clipboard only to secure pages, which a home network's is not.
    getSelection()?.selectAllChildren(quote);
    return document.execCommand("copy");
  }
}

/** The words to pass on, and a link where the host has an address. */
function shared() {
  const { sharing, challenge } = state.view;
  const { query, text } = sharing;
  const url = query ? state.host.linkTo(query) : undefined;
  if (url || !challenge || challenge.day) return { text, url };
  // A practice challenge has no day or number that a friend could look it up by.
  return { text: `${text}\nTo play it, add this to the address of your own game: ${query}` };
}

export async function openShare() {
  const { text, url } = shared();
  const hasSheet = "share" in navigator;
  const isPhone = matchMedia("(pointer: coarse)").matches;
  if (hasSheet && isPhone && (await offerToSystem({ text, url }))) return;

  const quote = h("blockquote", {}, url ? `${text}\n${url}` : text);
  const status = h("p", { role: "status", class: "good" });
  async function onCopy() {
    status.textContent = (await copy(quote)) ? "Copied." : "The text is selected, for you to copy.";
  }
  const answers = h(
    "div",
    { class: "answers" },
    hasSheet && button([icon("share"), "Share…"], () => offerToSystem({ text, url })),
    button([icon("copy"), "Copy"], onCopy, { class: "primary" }),
  );
  const note = url ? "The link opens the same cards for anyone." : "Send this to a friend.";
  openDialog("Share this deal", [h("p", { class: "quiet" }, note), quote, status, answers], {
    size: "small",
  });
}

// Sharing the game on the table, or a day's results: as a link where the host has an address, and else as words.

import { state } from "../app/store.js";
import { button, h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { tr } from "../base/language.js";
import { copyText } from "./widgets/clipboard.js";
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

/** @param {Sharing} sharing */
const linkFor = ({ query }) => (query ? state.host.linkTo(query) : undefined);

/** @param {Sharing} sharing */
export function shareDay(sharing) {
  const note = tr("It tells how you did, and gives away no card or move.");
  return share(tr("Share your day"), note, sharing.text, linkFor(sharing));
}

export function openShare() {
  const { sharing, challenge, deal } = state.view;
  if (deal.day) return shareDay(sharing);
  return shareCards(tr("Share this deal"), sharing, Boolean(challenge));
}

/**
 * @param {string} title
 * @param {Sharing} sharing
 * @param {boolean} needsLink if there is no day or number that a friend could look it up by
 */
export function shareCards(title, sharing, needsLink) {
  const url = linkFor(sharing);
  const note = url ? tr("The link opens the same cards for anyone.") : tr("Send this to a friend.");
  const way = tr("To play it, add this to the address of your own game: {query}", {
    query: sharing.query ?? "",
  });
  const text = needsLink && !url ? `${sharing.text}\n${way}` : sharing.text;
  return share(title, note, text, url);
}

/** @param {string} title @param {string} note @param {string} text @param {string} [url] */
async function share(title, note, text, url) {
  const hasSheet = "share" in navigator;
  const isPhone = matchMedia("(pointer: coarse)").matches;
  if (hasSheet && isPhone && (await offerToSystem({ text, url }))) return;

  const quote = h("blockquote", {}, url ? `${text}\n${url}` : text);
  const status = h("p", { role: "status", class: "good" });
  async function onCopy() {
    const isCopied = await copyText(quote.textContent ?? "", quote);
    if (!isCopied) getSelection()?.selectAllChildren(quote);
    status.textContent = isCopied ? tr("Copied.") : tr("The text is selected, for you to copy.");
  }
  const answers = h(
    "div",
    { class: "answers" },
    hasSheet && button([icon("share"), tr("Share…")], () => offerToSystem({ text, url })),
    button([icon("copy"), tr("Copy")], onCopy, { class: "primary" }),
  );
  openDialog(title, [h("p", { class: "quiet" }, note), quote, status, answers], {
    size: "small",
  });
}

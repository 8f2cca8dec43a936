// One sheet for a game from another app or a real table: first its cards, and then following it.

import { fill, h, set } from "../../base/dom.js";
import { tr } from "../../base/language.js";
import { report } from "../../feedback/notices.js";
import { followPane } from "../follow/follow.js";
import { noteFollowing } from "../follow/returning.js";
import { addScreenshotButton } from "../screenshot/reading.js";
import { openDialog } from "../widgets/dialog.js";
import { draft } from "./draft.js";
import { entryForm } from "./form.js";

/**
 * @typedef {object} Pane
 * @property {string} title
 * @property {HTMLElement[]} body
 * @property {HTMLElement[]} foot
 * @property {() => void} enter told when it takes over the sheet
 * @property {() => void} draw
 * @property {(event: KeyboardEvent) => boolean} onkeydown whether the key was its own
 * @property {() => void} onpointerdown
 */

const FROM_ELSEWHERE = tr("These cards come from another tab or device. Undo brings back yours.");

/** @type {import("./form.js").EntryScreen | undefined} */
let screen;

/** Open the sheet, unless it is open. Gives what a source of cards needs, or nothing if it failed. */
export async function openEntry() {
  try {
    await draft.load();
  } catch (error) {
    report(error);
    return undefined;
  }
  if (!screen?.dialog.open) screen = showEntry();
  return screen;
}

function showEntry() {
  const trouble = h("p", { role: "alert", class: "bad" });
  const dialog = openDialog("", [], { style: "entry", foot: [] });
  const [head, body, foot] = dialog.children;
  const title = /** @type {HTMLElement} */ (head.firstElementChild);
  const open = new AbortController();
  const form = entryForm(dialog, open.signal);
  addScreenshotButton(form.screen);
  const follow = followPane(draw);
  /** @type {Pane | undefined} */
  let pane;

  /** A mistake that comes to light while following is mended in the form, which then gives way. */
  function wanted() {
    if (!draft.sheet.following) return form.pane;
    if (!draft.isSaved && pane) return pane;
    return draft.verdict?.table ? follow : form.pane;
  }

  function draw() {
    if (!dialog.open) return;
    const [before, next] = [pane, wanted()];
    pane = next;
    if (next !== before) {
      title.textContent = next.title;
      set(dialog, { "aria-label": next.title });
      dialog.classList.toggle("following", next === follow);
      body.removeAttribute("tabindex");
      fill(body, ...next.body);
      fill(foot, trouble, ...next.foot);
      title.focus();
      noteFollowing(next === follow);
      next.enter();
    }
    next.draw();
    const warning = draft.trouble || (draft.sheet === draft.fromElsewhere ? FROM_ELSEWHERE : "");
    if (trouble.textContent !== warning) trouble.textContent = warning;
  }

  dialog.addEventListener("pointerdown", () => pane?.onpointerdown());
  // On the page, since the focus may have been on a card that has gone.
  document.addEventListener(
    "keydown",
    (event) => pane?.onkeydown(event) && event.preventDefault(),
    open,
  );
  // If the app cannot be reached just now, the next change says so.
  window.addEventListener("focus", () => draft.load().catch(() => {}), open);
  dialog.addEventListener("close", () => {
    open.abort();
    noteFollowing(false);
    if (draft.onchange === draw) draft.onchange = () => {};
  });
  draft.onchange = draw;
  draw();
  return form.screen;
}

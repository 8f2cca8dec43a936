// When the panel for a game that has ended comes and goes. It lies beside the cards, never on them.

import { moveMs } from "../app/settings.js";
import { state, subscribe, update } from "../app/store.js";
import { byId, fill, h } from "../base/dom.js";
import { iconButton } from "../base/icons.js";
import { tr } from "../base/language.js";
import { focusTable } from "../table/marks.js";
import { ENDINGS } from "./ending-text.js";
import { outcome } from "./outcome.js";

/** The panel takes no tap until there has been none for this long: it was meant for the stock. */
const QUIET_MS = 600;

const panel = byId("ending");
let opening = 0;
let quiet = 0;

function awaitQuiet() {
  clearTimeout(quiet);
  panel.classList.add("arriving");
  quiet = setTimeout(() => panel.classList.remove("arriving"), QUIET_MS);
}

function draw() {
  const ended = state.ending === "open" && !state.playback ? outcome(state.view) : undefined;
  const hadFocus = panel.contains(document.activeElement);
  const wasHidden = panel.hidden;
  panel.hidden = !ended;
  byId("app").dataset.ending = ended ? ended.kind : "";
  if (!ended) return hadFocus && !state.playback && focusTable();
  fill(
    panel,
    h("h2", { id: "ending-title" }, ended.title),
    iconButton(
      "close",
      tr("Look at the table"),
      () => update({ ending: "dismissed" }),
      "plain close",
    ),
    ...ENDINGS[ended.kind](state.view),
  );
  if (hadFocus || (wasHidden && !state.dialogs)) panel.focus({ preventScroll: true });
}

/** A new ending opens once the last cards have landed; one that was closed stays closed. @param {View} before */
function followGame(before) {
  const { view, cause } = state;
  const kind = outcome(view)?.kind;
  if (before.id === view.id && outcome(before)?.kind === kind) return;
  clearTimeout(opening);
  update({ ending: undefined });
  if (!kind) return;
  const open = () => {
    if (cause === "move") awaitQuiet();
    update({ ending: "open" });
  };
  if (cause === "move" && moveMs()) opening = setTimeout(open, moveMs() * 3);
  else open();
}

/** What the panel tells. On the site some of it comes later, at the same revision. @param {View} view */
function gist({ revision, board, win, par_total, daily }) {
  return JSON.stringify([revision, board.why_stuck, win?.records, par_total, daily]);
}

export function mountEnding() {
  panel.addEventListener("pointerdown", () => panel.classList.contains("arriving") && awaitQuiet());
  subscribe(["view"], (before) => followGame(before.view));
  subscribe(["view", "ending", "playback"], (before) => {
    const news = gist(before.view) !== gist(state.view);
    if (news || before.ending !== state.ending || before.playback !== state.playback) draw();
  });
  update({ ending: outcome(state.view) && "open" });
}

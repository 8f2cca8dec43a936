// The menu: every screen, and the games in progress.

import { commandTile } from "../app/commands.js";
import { state } from "../app/store.js";
import { button, h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { tr } from "../base/language.js";
import { openPractice } from "./daily/practice.js";
import { gamesInProgress } from "./records/in-progress.js";
import { openDialog, whileOpen } from "./widgets/dialog.js";

/** @param {{text: string, install?: () => unknown}} help */
function openInstall({ text, install }) {
  function accept() {
    dialog.close();
    install?.();
  }
  const offer = install && button(tr("Install"), accept, { class: "primary" });
  const licences = h(
    "a",
    { href: "licences.txt", target: "_blank", class: "quiet" },
    tr("Licences"),
  );
  const dialog = openDialog(tr("Install the game"), [h("p", {}, text), offer, licences], {
    size: "small",
  });
}

export function openMenu() {
  const close = () => dialog.close();
  /** @type {Record<string, boolean>} */
  const idle = { restart: !state.view.can_restart };
  /** @param {import("../app/commands.js").Tiled[]} names */
  const commands = (...names) =>
    names.map((name) => Object.assign(commandTile(name, close), { disabled: idle[name] }));
  /** @param {import("../base/icons.js").IconName} picture @param {string} label @param {() => unknown} open */
  const tile = (picture, label, open) =>
    button(
      [icon(picture), label],
      () => {
        close();
        open();
      },
      { "data-command": picture },
    );

  const help = state.host.installHelp?.();
  const tiles = h(
    "div",
    { class: "menu-tiles" },
    ...commands("choose", "daily", "puzzles"),
    tile("challenge", tr("Practice"), openPractice),
    ...commands("restart", "seen", "share", "enter", "records", "settings", "help"),
    help && tile("install", tr("Install"), () => openInstall(help)),
  );
  const games = gamesInProgress();
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(tr("Menu"), [tiles, games.element], { style: "menu" });
  whileOpen(dialog, ["view"], ({ view }) => view.revision !== state.view.revision && games.load());
  games.load();
}

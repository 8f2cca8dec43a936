// How to install the game, in the words of the browser at hand.

import { tr } from "../../base/language.js";
import { offlinePlay } from "./offline.js";

/** Chromium's offer to install, which can be taken up once. @type {{prompt(): unknown}=} */
let offer;
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = /** @type {Event & {prompt(): unknown}} */ (event);
});
addEventListener("appinstalled", () => {
  offer = undefined;
});

const OFFLINE = {
  ready: tr("The game is ready for offline play."),
  coming: tr("The game is not yet ready for offline play. Stay connected for a moment."),
  impossible: tr(
    "Offline play needs an https address, and a browser that lets the site store data.",
  ),
};

function steps() {
  const agent = navigator.userAgent;
  if (matchMedia("(display-mode: standalone)").matches) return tr("It is installed.");
  if (offer) return tr("Installed, it opens from its own icon.");
  // An iPad calls itself a Mac.
  if (/iPhone|iPad/.test(agent) || (/Macintosh/.test(agent) && navigator.maxTouchPoints > 1)) {
    return tr(
      "To install it, tap Share, then Add to Home Screen. The installed game keeps its own " +
        "records, so export yours first. Safari may clear a site that is not installed after " +
        "seven days without a visit.",
    );
  }
  if (/Android/.test(agent))
    return tr("To install it, choose Add to Home screen in the browser's menu.");
  if (/Firefox/.test(agent)) return tr("Bookmark this page: it opens with no connection too.");
  if (/Chrome/.test(agent)) return tr("To install it, choose Install in the browser's menu.");
  return tr(
    "To install it, choose File, then Add to Dock. Safari may clear a site that is not " +
      "installed after seven days without a visit.",
  );
}

function install() {
  const taken = offer;
  offer = undefined;
  return taken?.prompt();
}

export function installHelp() {
  const offline = offlinePlay();
  const text = [
    OFFLINE[offline],
    offline !== "impossible" && steps(),
    tr("Your games are kept on this device alone: Export, in Records, makes a copy."),
  ];
  return { text: text.filter(Boolean).join(" "), install: offer && install };
}

// In Safari, a page's connection to its storage can die for good (WebKit/WebKit#60094 and #65031).
// Only a reload brings it back, and an installed game has no button for that.

import { site } from "./place.js";

/** Set from a reload until something is stored, so that storage that stays dead causes no loop. */
const RELOADED = `${site.name} reloaded`;

let reloading = false;

/** Reload the page, unless that has been tried. Gives whether a reload is under way. */
export function reloadOnce() {
  // Offline, a site that is not kept would not come back.
  if (reloading || !(site.kept || navigator.onLine)) return reloading;
  try {
    if (sessionStorage.getItem(RELOADED)) return false;
    sessionStorage.setItem(RELOADED, "yes");
  } catch {
    return false;
  }
  reloading = true;
  location.reload();
  return true;
}

/** Storage works, so a later fault deserves a reload of its own. */
export function noteStored() {
  if (!reloading) sessionStorage.removeItem(RELOADED);
}

// In Safari, a page's connection to its storage can die for good (WebKit/WebKit#60094 and #65031).
// Only a reload brings it back, and an installed game has no button for that.

import { site } from "./place.js";

/** Set from a reload until something is stored, so that storage that stays dead causes no loop. */
const RELOADED = `${site.name} reloaded`;

const UNMADE = `${site.name} unmade`;

/** @typedef {{name: string, request: unknown}} Call */

let reloading = false;

/**
 * Reload the page, unless that has been tried. Gives whether a reload is under way.
 * @param {Call} [unmade] a move that met the fault, for the next page to make
 */
export function reloadOnce(unmade) {
  try {
    // Offline, a site that is not kept would not come back.
    const isWorthIt = (site.kept || navigator.onLine) && !sessionStorage.getItem(RELOADED);
    if (!reloading && !isWorthIt) return false;
    sessionStorage.setItem(RELOADED, "yes");
    if (unmade) sessionStorage.setItem(UNMADE, JSON.stringify(unmade));
  } catch {
    return reloading;
  }
  if (!reloading) location.reload();
  reloading = true;
  return true;
}

/** The move that the last page left, once. @returns {Call | undefined} */
export function takeUnmade() {
  try {
    const text = sessionStorage.getItem(UNMADE);
    sessionStorage.removeItem(UNMADE);
    return text ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** Storage works, so a later fault deserves a reload of its own. */
export function noteStored() {
  if (!reloading) sessionStorage.removeItem(RELOADED);
}

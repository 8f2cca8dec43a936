// What the page needs of the place where the app runs. `<html data-host>` names the module in this
// folder that exports it, as `host`.

import { tr } from "../base/language.js";

/**
 * @typedef {object} Host
 * @property {(name: string, body: string | Blob, options?: SendOptions) => Promise<Reply>} send
 *   makes one call to the app, and throws `Unreachable` if no answer can come
 * @property {(name: string, request: unknown) => Promise<Reply | undefined>} [standIn]
 *   answers at once in the app's place, if it can. What it changes is stored first
 * @property {() => Promise<void>} [loadApp] ends when the app behind a stand-in can answer
 * @property {(listener: (view: View) => void) => void} [onView] the app has had what the stand-in
 *   answered, and this is its own, fuller view
 * @property {(listener: () => void) => void} onChange another tab has changed something
 * @property {(query: string) => string | undefined} linkTo an address that works for anyone
 * @property {Promise<Blob | undefined>} [sharedPicture] what another app opened this page with
 * @property {() => {text: string, install?: () => unknown} | undefined} [installHelp]
 */

/**
 * @typedef {object} SendOptions
 * @property {AbortSignal} [signal]
 * @property {boolean} [keepalive]
 * @property {boolean} [quiet] the player did not ask for it, and is not told if it has to wait
 * @property {() => void} [onWait] called if it has to wait for the app to load
 */

/** @typedef {{status: number, text: string}} Reply */

/** The app did not answer. It may or may not have got the request. */
export class Unreachable extends Error {
  constructor(message = tr("The game's server is not answering")) {
    super(message);
  }
}

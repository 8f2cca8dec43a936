// Calls to the app, wherever it runs.

import { tr } from "../base/language.js";
import { parseAnswer } from "../base/phrases.js";
import { state } from "./store.js";

/** The app answered no, with a reason for the player. */
export class Refusal extends Error {
  /** @param {number} status @param {{error?: string, view?: View}} body */
  constructor(status, body) {
    super(body.error ?? tr("The server answered {status}", { status }));
    this.status = status;
    this.view = body.view;
  }
}

export const STALE = 409;
export const NOT_SAVED = 507;

const PATIENCE_MS = 8000;

/**
 * What goes with a call's name. Only a call that takes no request may go without.
 * @template Request
 * @typedef {[request: Request, options?: import("../hosts/host.js").SendOptions]
 *   | (Request extends undefined ? [] : never)} Sent
 */

/**
 * Make a call. A file is sent as it is. Throws `Refusal` or `Unreachable`.
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Sent<Calls[Name]["request"]>} sent
 * @returns {Promise<Calls[Name]["answer"]>}
 */
export async function call(name, ...sent) {
  const [request, options] = sent;
  const body = request instanceof Blob ? request : JSON.stringify(request ?? {});
  const { status, text } =
    (await state.host.standIn?.(name, request)) ?? (await state.host.send(name, body, options));
  if (status < 300) return parseAnswer(text);
  throw new Refusal(status, text.startsWith("{") ? parseAnswer(text) : {});
}

/** Gives up on a call that should be quick, as in a network that has gone silent. */
export function patience() {
  return AbortSignal.timeout(PATIENCE_MS);
}

/** @param {number} ms */
export function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

// The app on the local server.

import { isTranslated } from "../base/language.js";
import { Unreachable } from "./host.js";

const headers = { "Content-Type": "application/json", ...(isTranslated && { "X-Phrases": "1" }) };

/** @type {import("./host.js").Host} */
export const host = {
  async send(name, body, { signal, keepalive } = {}) {
    try {
      const request = { method: "POST", headers, body, signal, keepalive };
      const response = await fetch(`api/${name}`, request);
      return { status: response.status, text: await response.text() };
    } catch {
      throw new Unreachable();
    }
  },
  // The server tells of nothing: the page learns of changes each time that it stores the clock.
  onChange() {},
  linkTo: () => undefined,
};

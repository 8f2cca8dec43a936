// The app on the local server.

import { Unreachable } from "./host.js";

/** @type {import("./host.js").Host} */
export const host = {
  async send(name, body, { signal, keepalive } = {}) {
    const headers = { "Content-Type": "application/json" };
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

// The search worker: a second Python, with the kernels. It is sent a kit, and then one search at
// a time.

import { loadSolver, startPython } from "./python/start.js";

/** @param {PythonKit} kit */
async function start(kit) {
  const python = await startPython(kit);
  const solve = await loadSolver(python, kit);
  /** @param {MessageEvent<Search>} message */
  self.onmessage = ({ data }) => {
    postMessage({ outcome: solve(data), memory: python._module.HEAP8.length });
  };
  postMessage({});
}

self.onmessage = ({ data }) => start(data).catch(reportError);

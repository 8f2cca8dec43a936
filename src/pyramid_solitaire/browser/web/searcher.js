// The search worker: a second Python, with the kernels. It is sent a kit, and then one search at
// a time.

import { loadSolver, startPython } from "./python/start.js";

/** @param {PythonKit} kit */
async function start(kit) {
  const python = await startPython(kit);
  const solve = await loadSolver(python, kit);
  let hasExtras = false;
  /** @param {MessageEvent<Search>} message */
  self.onmessage = async ({ data }) => {
    if (data.extras && !hasExtras) {
      python.pyimport("pyramid_solitaire.browser.extras").install(await data.extras.arrayBuffer());
      hasExtras = true;
    }
    postMessage({ outcome: solve(data), memory: python._module.HEAP8.length });
  };
  postMessage({});
}

self.onmessage = ({ data }) => start(data).catch(reportError);

// Starting Python, from nothing or from a snapshot of its memory with the app already imported.
//
// Snapshots are a private interface of Pyodide, so its version is pinned and tests/browser covers it.

import { readSnapshot } from "./snapshot.js";
import { crashesOnWasmGc, refuseWasmGc } from "./wasm-gc.js";

/** Where sitecustomize.py looks for it. */
const MSGSPEC = "/lib/msgspec.so";
const KERNELS = "/lib/kernels.so";

if (crashesOnWasmGc(navigator.userAgent)) refuseWasmGc();

/**
 * Run `load`, giving Pyodide the files that are at hand in place of those that it would fetch.
 * @template T
 * @param {PythonKit["parts"]} parts
 * @param {WebAssembly.Module} runtime
 * @param {() => Promise<T>} load
 * @returns {Promise<T>}
 */
function serving(parts, runtime, load) {
  const files = { "python_stdlib.zip": parts.library, [MSGSPEC]: parts.msgspec };
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  return new Promise((resolve, reject) => {
    globalThis.fetch = async (url) =>
      new Response(Object.entries(files).find(([name]) => `${url}`.endsWith(name))?.[1]);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(runtime, imports);
      // Pyodide would only log this, and never finish.
      instance.catch(reject);
      return { module: runtime, instance: await instance };
    };
    load().then(resolve, reject);
  }).finally(() => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}

/** Pyodide's two modules. @param {Site} site */
export function importPyodide({ parts, root }) {
  return Promise.all([parts.loader, parts.glue].map(({ url }) => import(new URL(url, root).href)));
}

/**
 * Without a snapshot in the kit, the Python that this gives can make one.
 * @param {PythonKit} kit
 * @returns {Promise<Pyodide>}
 */
export async function startPython(kit) {
  const { site, parts } = kit;
  const code = new Response(parts.runtime, { headers: { "Content-Type": "application/wasm" } });
  const [runtime, [{ loadPyodide }, glue], msgspec, snapshot] = await Promise.all([
    kit.runtime ?? WebAssembly.compileStreaming(code),
    importPyodide(site),
    parts.msgspec.arrayBuffer(),
    kit.snapshot && readSnapshot(kit.snapshot),
  ]);
  kit.runtime = runtime;

  /** @param {object} settings Emscripten's */
  async function createPyodideModule(settings) {
    const module = await glue.default({
      ...settings,
      // Linked before Python starts, an extension lies at the same addresses every time.
      dynamicLibraries: [MSGSPEC],
      INITIAL_MEMORY: snapshot?.memoryBytes,
    });
    snapshot?.restore(module.HEAP8);
    return module;
  }

  return serving(parts, runtime, () =>
    loadPyodide({
      indexURL: site.root,
      lockFileContents: { info: site.runtimeInfo, packages: {} },
      createPyodideModule,
      /** @param {MemoryFiles} files */
      fsInit: async (files) => files.writeFile(MSGSPEC, new Uint8Array(msgspec)),
      _makeSnapshot: !snapshot,
      _loadSnapshot: snapshot?.head,
    }),
  );
}

/**
 * Give a Python the kernels.
 * @param {Pyodide} python
 * @param {PythonKit} kit
 * @returns {Promise<(search: Search) => Uint8Array>} runs a search there
 */
export async function loadSolver(python, { parts }) {
  python.FS.writeFile(KERNELS, new Uint8Array(await parts.kernels.arrayBuffer()));
  const searches = python.pyimport("pyramid_solitaire.browser.searches");
  searches.start(KERNELS);
  return ({ job, seconds }) => taken(searches.work(job, seconds));
}

/** Python's answer as plain data. @template Plain @param {PyProxy<Plain>} proxy */
export function taken(proxy) {
  try {
    return proxy.toJs({ dict_converter: Object.fromEntries });
  } finally {
    proxy.destroy();
  }
}

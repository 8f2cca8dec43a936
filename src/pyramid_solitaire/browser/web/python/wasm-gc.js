// Pyodide tries two small modules that use WebAssembly's garbage collection, and does without them
// if they do not compile. iOS 18 compiles them, and then crashes (pyodide/pyodide#5428 and #5670).

/** What those modules export. */
const EXPORTS = ["trampoline_call", "JsvError_Check"];
const LARGEST_BYTES = 1024;
const MENDED_IN_SAFARI = 26;

/**
 * In a worker an iPad cannot be told from a Mac, so both count. So does any browser or installed
 * app on iOS that does not give Safari's version: doing without is only a little slower.
 * @param {string} agent
 */
export function crashesOnWasmGc(agent) {
  const isWebKit = /AppleWebKit/.test(agent) && !/Chrome\//.test(agent);
  return isWebKit && Number(/Version\/(\d+)/.exec(agent)?.[1] ?? 0) < MENDED_IN_SAFARI;
}

/** @param {AllowSharedBufferSource} code */
function refuseIfRisky(code) {
  const text = code.byteLength <= LARGEST_BYTES ? new TextDecoder().decode(code) : "";
  if (EXPORTS.some((name) => text.includes(name))) {
    throw new WebAssembly.CompileError("This browser cannot be trusted with wasm-gc");
  }
}

/** Make the two modules fail to compile in this worker. Call it before Pyodide is imported. */
export function refuseWasmGc() {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (code) => {
    refuseIfRisky(code);
    return compile(code);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [code]) {
      refuseIfRisky(code);
      return new Module(code);
    },
  });
}

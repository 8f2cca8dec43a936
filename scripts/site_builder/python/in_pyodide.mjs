// Run a Python script in Pyodide: node in_pyodide.mjs PYODIDE SCRIPT FOLDER. It sees FOLDER as /work.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [runtime, script, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`).href);
// Bytecode that knows its lines but not its columns is much smaller.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/work", folder);
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  // Left to Node, the report would quote a megabyte of Pyodide's source.
  console.error(error.message);
  process.exitCode = 1;
}

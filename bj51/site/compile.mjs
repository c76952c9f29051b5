// node compile.mjs PYODIDE FOLDER PROGRAM: runs a Python program in Pyodide, with FOLDER as /work.
// Bytecode belongs to one version of Python, so only Pyodide's own can make it.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, folder, program] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
const pyodide = await loadPyodide({ indexURL: runtime, env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/work", folder);
pyodide.runPython(program);

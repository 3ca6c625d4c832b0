// Runs harvest.py in Pyodide. Usage: node harvest.mjs PYODIDE_DIR WORK_DIR list|compile
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

// Node would print a line of minified Pyodide in place of Python's traceback.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [pyodideDir, workDir, mode] = process.argv.slice(2);
/** @type {typeof import("pyodide")} */
const { loadPyodide } = await import(pathToFileURL(join(pyodideDir, "pyodide.mjs")).href);
const pyodide = await loadPyodide({
  indexURL: pyodideDir,
  stdLibURL: join(workDir, "stdlib.zip"),
  // Without column numbers for tracebacks, the bytecode is a good deal smaller.
  env: { PYTHONNODEBUGRANGES: "1" },
});

pyodide.FS.writeFile("/engine.zip", readFileSync(join(workDir, "engine.zip")));
pyodide.FS.writeFile("harvest.py", readFileSync(new URL("harvest.py", import.meta.url)));
try {
  pyodide.runPython("import sys; sys.path.append('/engine.zip'); 1 / 0");
} catch {
  // Reporting an exception imports modules too, and the worker needs those.
}
pyodide.pyimport("harvest").main(mode === "compile");
for (const name of ["stdlib.zip", "engine.zip"]) {
  writeFileSync(join(workDir, name), pyodide.FS.readFile(`/tmp/${name}`));
}

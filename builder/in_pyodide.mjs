// The Node half of builder/pyodide.py, which describes the job in the one argument.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/**
 * @type {{pyodide: string, stdlib: string | null, wheels: string[],
 *   mounts: Record<string, string>, argv: string[]}}
 */
const job = JSON.parse(process.argv[2]);

const { loadPyodide } = await import(pathToFileURL(join(job.pyodide, "pyodide.mjs")).href);
const pyodide = await loadPyodide({
  indexURL: job.pyodide,
  stdLibURL: job.stdlib,
  // Without columns for tracebacks, the bytecode that the build compiles is smaller.
  env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" },
});

for (const [inside, outside] of Object.entries(job.mounts)) pyodide.mountNodeFS(inside, outside);
const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
for (const wheel of job.wheels) {
  pyodide.unpackArchive(new Uint8Array(readFileSync(wheel)), "wheel", { extractDir });
}

pyodide.globals.set("argv", pyodide.toPy(job.argv));
try {
  pyodide.runPython(`
import runpy, sys
sys.argv = argv
sys.path.append("/project")
runpy.run_path(argv[0], run_name="__main__")
`);
} catch (error) {
  // Left uncaught, Node would print the whole of Pyodide's one-line source first.
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}

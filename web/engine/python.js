// Boots Pyodide, less the work that a page with one pure Python wheel has no use for.

import { naming, take } from "./downloads.js";

/** A function pointer that traps if it is ever called. */
const NOWHERE = -1;

/**
 * @param {string} indexURL
 * @param {string} stdLibURL
 */
export async function startPython(indexURL, stdLibURL) {
  const load = (/** @type {string} */ name) => naming(name, import(indexURL + name));
  const [wasmURL, exportsURL] = [`${indexURL}pyodide.asm.wasm`, `${indexURL}exports.json`];
  // Pyodide would start on the wasm only after its scripts, and only warn if it were refused.
  const wasm = Promise.all([
    naming(wasmURL, WebAssembly.compileStreaming(take(wasmURL))),
    naming(
      exportsURL,
      take(exportsURL).then((response) => response.json()),
    ),
  ]);
  WebAssembly.instantiateStreaming = async (_, imports = {}) =>
    instantiate(...(await wasm), imports);

  // Chromium notes the stack at a worker's first shared memory. If that is Pyodide's, it parses
  // the megabyte of script around it a second time.
  try {
    new WebAssembly.Memory({ shared: true, initial: 1, maximum: 1 }).buffer;
  } catch {
    // A browser may refuse shared memory to a page like this one, which needs none.
  }

  const started = Promise.all([load("pyodide.js"), load("pyodide.asm.js")]).then(
    ([{ loadPyodide }]) => loadPyodide({ indexURL, stdLibURL }),
  );
  const [pyodide] = await Promise.all([started, wasm]);
  return pyodide;
}

/**
 * Pyodide would link ten thousand exports and all of OpenGL, for C extensions that never come.
 * @param {WebAssembly.Module} module
 * @param {string[]} used The exports that its own script needs.
 * @param {WebAssembly.Imports} imports
 */
async function instantiate(module, used, imports) {
  for (const { module: source, name } of WebAssembly.Module.imports(module)) {
    if (source === "GOT.func" && name.startsWith("emscripten_gl")) {
      /** @type {WebAssembly.Global} */ (imports[source][name]).value = NOWHERE;
    }
  }
  const all = (await WebAssembly.instantiate(module, imports)).exports;
  const exports = Object.fromEntries(used.map((name) => [name, all[name]]));
  return { module, instance: { exports } };
}

// Boots Pyodide, and fails if it can't.

import { naming } from "./downloads.js";

/**
 * @param {string} indexURL
 * @param {string} stdLibURL
 */
export async function startPython(indexURL, stdLibURL) {
  const load = (/** @type {string} */ name) => naming(name, import(indexURL + name));
  const refused = naming("pyodide.asm.wasm", wasmRefusal());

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
  return Promise.race([started, refused]);
}

/**
 * If the browser refuses the wasm, Pyodide only warns, and waits for ever. This listens, and
 * changes nothing: should it hear nothing, the page still reports the start as stalled.
 * @returns {Promise<never>}
 */
function wasmRefusal() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...args) => {
      const result = instantiate(...args);
      result.catch(reject);
      return result;
    };
  });
}

// Boots Pyodide, installs the wheel, and then answers requests: text in, text out.

/** @import { Release, WorkerMessage } from "./protocol.js" */
import { DownloadError, naming, prefetch } from "./downloads.js";

/** How much of the progress bar each stage fills. */
const SHARE = { downloads: 0.7, python: 0.15, wheel: 0.1 };

/** @type {(request: string) => string} */
let handle;

/** @param {WorkerMessage} message */
const send = (message) => self.postMessage(message);

self.onmessage = async ({ data }) => {
  try {
    if (data.release) {
      handle = await boot(data.release, data.base, data.maxTouchPoints);
      send({ type: "ready" });
    } else {
      send({ type: "reply", id: data.id, text: handle(data.text) });
    }
  } catch (error) {
    const code = error instanceof DownloadError ? "download" : "python";
    send({ type: "failure", code, detail: error instanceof Error ? error.message : String(error) });
  }
};

/**
 * @param {Release} release
 * @param {string} base The page's URL.
 * @param {number} maxTouchPoints
 */
async function boot(release, base, maxTouchPoints) {
  // Pyodide knows an iPad, where it must avoid a WebKit crash, by this. A worker may lack it.
  if (!("maxTouchPoints" in navigator)) Object.assign(navigator, { maxTouchPoints });

  const absolute = (/** @type {string} */ path) => new URL(path, base).href;
  const progress = progressReporter();
  const sizes = new Map(Object.entries(release.sizes).map(([path, n]) => [absolute(path), n]));
  const [, pyodide] = await Promise.all([
    prefetch(sizes, (fraction) => progress("downloads", fraction)),
    startPython(absolute(release.runtime)),
  ]);
  progress("python");
  performance.mark("python"); // benchmarks/page_start.py reads these marks.

  // Importing micropip straight from its wheel is quicker than unpacking it first.
  const micropip = await (await fetch(absolute(release.micropip))).arrayBuffer();
  pyodide.FS.writeFile("/lib/micropip.zip", new Uint8Array(micropip));
  const install = pyodide.runPython(`
import sys
sys.path.append("/lib/micropip.zip")
import micropip
lambda url: micropip.install(url, deps=False)`);
  performance.mark("micropip");
  await install(absolute(release.wheel));
  progress("wheel");
  performance.mark("installed");

  // builder/sitecustomize.py turned the collector off for the start-up.
  const entry = pyodide.runPython(`
import gc
from daifugo._page import handle
gc.freeze()
gc.enable()
handle`);
  performance.mark("imported");
  return entry;
}

/** @param {string} indexURL */
async function startPython(indexURL) {
  const load = (/** @type {string} */ name) => naming(name, import(indexURL + name));
  const [{ loadPyodide }] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.js")]);
  // When the wasm is refused, Pyodide only warns, and its promise never settles.
  const refused = new Promise((_, reject) => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (source, imports) =>
      instantiate(source, imports).catch((error) => {
        const isUnsupported = error instanceof WebAssembly.CompileError;
        reject(isUnsupported ? error : new DownloadError(`pyodide.asm.wasm: ${error.message}`));
        throw error;
      });
  });
  return Promise.race([loadPyodide({ indexURL }), refused]);
}

function progressReporter() {
  const done = { downloads: 0, python: 0, wheel: 0 };
  return (/** @type {keyof typeof SHARE} */ stage, fraction = 1) => {
    done[stage] = SHARE[stage] * fraction;
    send({ type: "progress", fraction: done.downloads + done.python + done.wheel });
  };
}

// Boots Pyodide, installs the wheel, and then answers requests: text in, text out.

/** @import { Release, WorkerMessage } from "./protocol.js" */

import { DownloadError, inflate, naming, prefetch, take } from "./downloads.js";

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
  const downloads = prefetch(sizes, (fraction) => progress("downloads", fraction));
  const [, pyodide, bytecode] = await Promise.all([
    Promise.all([downloads, inflate(absolute(release.stdlib))]),
    startPython(absolute(release.runtime), absolute(release.stdlib)),
    fetchBytecode(absolute(release.bytecode)),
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
  for (const [path, bytes] of bytecode) {
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, bytes);
  }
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

/**
 * The wheel's __pycache__. Writing it from here is far quicker than unzipping it in Python.
 * @param {string} url
 */
async function fetchBytecode(url) {
  /** @type {Record<string, string>} */
  const files = await naming(
    url,
    fetch(url).then((response) => response.json()),
  );
  return new Map(Object.entries(files).map(([path, text]) => [path, fromBase64(text)]));
}

/** @param {string} text */
function fromBase64(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/**
 * @param {string} indexURL
 * @param {string} stdLibURL
 */
async function startPython(indexURL, stdLibURL) {
  const load = (/** @type {string} */ name) => naming(name, import(indexURL + name));
  const wasmURL = `${indexURL}pyodide.asm.wasm`;
  // Pyodide would start on the wasm only after its scripts, and only warn if it were refused.
  const compiled = naming(wasmURL, WebAssembly.compileStreaming(take(wasmURL)));
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  const started = Promise.all([load("pyodide.js"), load("pyodide.asm.js")]).then(
    ([{ loadPyodide }]) => loadPyodide({ indexURL, stdLibURL }),
  );
  const [pyodide] = await Promise.all([started, compiled]);
  return pyodide;
}

function progressReporter() {
  const done = { downloads: 0, python: 0, wheel: 0 };
  return (/** @type {keyof typeof SHARE} */ stage, fraction = 1) => {
    done[stage] = SHARE[stage] * fraction;
    send({ type: "progress", fraction: done.downloads + done.python + done.wheel });
  };
}

// Boots Pyodide, installs the wheel, and then answers requests: text in, text out.

/** @import { Release, WorkerMessage } from "./messages.js" */

import { DownloadError, inflate, prefetch } from "./downloads.js";
import { startPython } from "./python.js";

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
  const inflated = [release.stdlib, release.micropip, release.bytecode].map(absolute).map(inflate);
  const [pyodide] = await Promise.all([
    startPython(absolute(release.runtime), absolute(release.stdlib)),
    downloads,
    ...inflated,
  ]);
  progress("python");
  performance.mark("python"); // benchmarks/page_start.py reads these marks.

  const shortcuts = pyodide.pyimport("sitecustomize");
  const sitePackages = pyodide.pyimport("site").getsitepackages().get(0);
  /** Spares Python from compiling any source: see builder/sitecustomize.py. */
  const addBundle = async (/** @type {"micropip" | "bytecode"} */ name) => {
    const bundle = await (await fetch(absolute(release[name]))).arrayBuffer();
    pyodide.FS.writeFile(`/lib/${name}`, new Uint8Array(bundle), { canOwn: true });
    shortcuts.import_from(`/lib/${name}`, sitePackages);
  };

  await addBundle("micropip");
  const micropip = pyodide.pyimport("micropip");
  performance.mark("micropip");

  await micropip.install.callKwargs(absolute(release.wheel), { deps: false });
  progress("wheel");
  performance.mark("installed");

  await addBundle("bytecode");
  const entry = pyodide.pyimport("daifugo._page.handle");
  shortcuts.resume_collecting();
  performance.mark("imported");
  return entry;
}

function progressReporter() {
  const done = { downloads: 0, python: 0, wheel: 0 };
  return (/** @type {keyof typeof SHARE} */ stage, fraction = 1) => {
    done[stage] = SHARE[stage] * fraction;
    send({ type: "progress", fraction: done.downloads + done.python + done.wheel });
  };
}

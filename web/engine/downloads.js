// The worker's downloads: all at once, counted and checked.

export class DownloadError extends Error {}

const plainFetch = self.fetch.bind(self);

/** @type {Map<string, Promise<Response>>} What the next fetch of each URL gets. */
const prepared = new Map();

// Pyodide reports no progress, and hangs for ever when one of its own downloads fails.
// So we make its downloads, and hand it the responses when it fetches their URLs.
self.fetch = (input, init) => {
  const url = input instanceof Request ? input.url : String(input);
  const response = prepared.get(url);
  prepared.delete(url);
  return response ?? plainFetch(input, init);
};

/**
 * On a failure the fetcher is left waiting, since the boot reports it and ends the worker.
 * @param {string} url
 * @param {Promise<Response>} response
 */
function prepare(url, response) {
  prepared.set(
    url,
    response.catch(() => new Promise(() => {})),
  );
}

/**
 * Start every download.
 * @param {Map<string, number>} sizes Bytes by absolute URL.
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<unknown>} Settles once every file has arrived whole, or one has failed.
 */
export function prefetch(sizes, onProgress) {
  const total = [...sizes.values()].reduce((sum, size) => sum + size);
  let received = 0;

  /** @type {(url: string, size: number) => Promise<void>} */
  const download = async (url, size) => {
    const pair = plainFetch(url).then((response) => {
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      return { response, copy: response.clone() };
    });
    prepare(
      url,
      pair.then(({ response }) => response),
    );
    const length = await measure((await pair).copy, (bytes) => {
      received += bytes;
      onProgress(Math.min(1, received / total));
    });
    if (length !== size) throw new Error(`${length} of ${size} bytes`);
  };

  return Promise.all([...sizes].map(([url, size]) => naming(url, download(url, size))));
}

/**
 * Make the next fetch of a gzipped file give its contents.
 * @param {string} url
 */
export function inflate(url) {
  const inflated = fetch(url).then(async ({ body }) => {
    const stream = body?.pipeThrough(new DecompressionStream("gzip"));
    return new Response(await new Response(stream).arrayBuffer());
  });
  prepare(url, inflated);
  return naming(url, inflated);
}

/**
 * Turn a failure into a DownloadError that names the file.
 * @template T
 * @param {string} url
 * @param {Promise<T>} download
 */
export function naming(url, download) {
  return download.catch((error) => {
    throw new DownloadError(`${url.split("/").pop()}: ${error.message}`);
  });
}

/**
 * @param {Response} response
 * @param {(bytes: number) => void} onChunk
 */
async function measure(response, onChunk) {
  const reader = response.body?.getReader();
  let length = 0;
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    length += chunk.value.length;
    onChunk(chunk.value.length);
  }
  return length;
}

// The worker's downloads: all at once, counted and checked.

export class DownloadError extends Error {}

/**
 * Start every download, and hand Pyodide those same responses when it fetches their URLs.
 * Pyodide reports no progress, and hangs for ever when one of its own downloads fails.
 * @param {Map<string, number>} sizes Bytes by absolute URL.
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<unknown>} Settles once every file has arrived whole, or one has failed.
 */
export function prefetch(sizes, onProgress) {
  const total = [...sizes.values()].reduce((sum, size) => sum + size);
  const plainFetch = self.fetch.bind(self);
  /** @type {Map<string, Promise<Response>>} */
  const responses = new Map();
  let received = 0;

  /** @type {(url: string, size: number) => Promise<void>} */
  const download = async (url, size) => {
    const pair = plainFetch(url).then((response) => {
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      return { response, copy: response.clone() };
    });
    // On a failure Pyodide is left waiting, since the caller reports it and ends the worker.
    responses.set(
      url,
      new Promise((resolve) =>
        pair.then(
          ({ response }) => resolve(response),
          () => {},
        ),
      ),
    );
    const length = await measure((await pair).copy, (bytes) => {
      received += bytes;
      onProgress(Math.min(1, received / total));
    });
    if (length !== size) throw new Error(`${length} of ${size} bytes`);
  };

  self.fetch = (input, init) => {
    const url = input instanceof Request ? input.url : String(input);
    const started = responses.get(url);
    responses.delete(url);
    return started ?? plainFetch(input, init);
  };

  return Promise.all([...sizes].map(([url, size]) => naming(url, download(url, size))));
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

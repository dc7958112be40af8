// Stands in for web/engine/worker.js, and passes each request on to cpython.py.

const worker = crypto.randomUUID();

self.onmessage = ({ data: { release, id, text } }) => {
  if (release) return self.postMessage({ type: "ready" });
  // Synchronous, as Python is in the real worker.
  const request = new XMLHttpRequest();
  request.open("POST", "cpython", false);
  request.send(JSON.stringify({ worker, text }));
  self.postMessage({ id, ...JSON.parse(request.responseText) });
};

// QR codes: drawing one, and reading one with the camera.

import encodeQR from "qr";
import decodeQR from "qr/decode.js";
import { el, svg } from "../../kit/dom.js";

const LOOK_EVERY_MS = 150;
const CAMERA = { video: { facingMode: "environment", width: { ideal: 1280 } } };

/** @type {(text: string, label: string) => SVGElement} */
export function qrCode(text, label) {
  const rows = encodeQR(text, "raw", { ecc: "low", border: 4 });
  const squares = rows.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const attributes = { viewBox: `0 0 ${rows.length} ${rows.length}`, role: "img" };
  return svg("svg.qr", attributes, { "aria-label": label }, svg("path", { d: squares.join("") }));
}

/**
 * Use the camera for as long as something takes.
 * @param {(stream: MediaStream) => Promise<unknown>} use
 * @returns {Promise<"refused" | "missing" | null>} Why there was no camera.
 */
export async function withCamera(use) {
  const stream = await navigator.mediaDevices?.getUserMedia(CAMERA).catch((error) => error.name);
  if (!(stream instanceof MediaStream)) return stream === "NotAllowedError" ? "refused" : "missing";
  await use(stream).finally(() => {
    for (const track of stream.getTracks()) track.stop();
  });
  return null;
}

/**
 * Look for codes until the video has left the page.
 * @param {HTMLVideoElement} video
 * @param {MediaStream} stream
 * @param {(text: string) => Promise<unknown>} onCode Each is told once.
 */
export async function watch(video, stream, onCode) {
  const canvas = el("canvas");
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  Object.assign(video, { srcObject: stream, muted: true, playsInline: true, autoplay: true });
  let last = "";
  while (pen && video.isConnected) {
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
    if (!video.videoWidth) continue;
    [canvas.width, canvas.height] = [video.videoWidth, video.videoHeight];
    pen.drawImage(video, 0, 0);
    const text = codeIn(pen.getImageData(0, 0, canvas.width, canvas.height)) ?? last;
    if (text !== last) await onCode(text);
    last = text;
  }
}

/** @param {ImageData} image */
function codeIn(image) {
  try {
    return decodeQR(image);
  } catch {
    return null;
  }
}

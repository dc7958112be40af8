// QR codes: drawing one, and reading one with the camera.

import encodeQR from "qr";
import decodeQR from "qr/decode.js";
import { el, svg } from "../../kit/dom.js";

const LOOK_EVERY_MS = 150;
const WIDTH = { ideal: 1280 };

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
 * Use the camera for as long as something takes. Call it in a tap, or iOS asks again and again.
 * @param {(stream: MediaStream) => Promise<unknown>} use
 * @param {string} [lens] By default, one on the back.
 * @returns {Promise<"refused" | "missing" | null>} Why there was no camera.
 */
export async function withCamera(use, lens) {
  const choice = lens ? { deviceId: { exact: lens } } : { facingMode: "environment" };
  const wanted = { video: { ...choice, width: WIDTH } };
  const stream = await navigator.mediaDevices?.getUserMedia(wanted).catch((error) => error.name);
  if (!(stream instanceof MediaStream)) return stream === "NotAllowedError" ? "refused" : "missing";
  await use(stream).finally(() => {
    for (const track of stream.getTracks()) track.stop();
  });
  return null;
}

/** @param {MediaStream} stream The lens after this one's, if the phone has another. */
export async function nextLens(stream) {
  const devices = await navigator.mediaDevices.enumerateDevices();
  const lenses = devices.filter(({ kind }) => kind === "videoinput").map((each) => each.deviceId);
  const at = lenses.indexOf(stream.getVideoTracks()[0].getSettings().deviceId ?? "");
  return lenses.length > 1 ? lenses[(at + 1) % lenses.length] : undefined;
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
  const seen = new Set();
  while (pen && video.isConnected) {
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
    if (!video.videoWidth) continue;
    [canvas.width, canvas.height] = [video.videoWidth, video.videoHeight];
    pen.drawImage(video, 0, 0);
    const text = codeIn(pen.getImageData(0, 0, canvas.width, canvas.height));
    if (!text || seen.has(text)) continue;
    seen.add(text);
    await onCode(text);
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

// Files out of and into the browser.

import { Refusal } from "../engine/session.js";
import { el } from "./dom.js";

const REVOKE_AFTER_MS = 60_000;

/**
 * @param {string} stem The file's name, before today's date.
 * @param {string} text
 */
export function saveFile(stem, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  const day = new Date().toLocaleDateString("sv-SE");
  el("a", { href, download: `${stem}-${day}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}

/**
 * Ask for a file and read it. Resolves to undefined if the person picks none.
 * @param {number} megabytes A larger file is refused unread.
 */
export async function readFile(megabytes) {
  const input = el("input", { type: "file", accept: ".json,application/json" });
  await new Promise((resolve) => {
    input.addEventListener("change", resolve);
    input.addEventListener("cancel", resolve);
    input.click();
  });
  const file = input.files?.[0];
  if (!file) return undefined;
  if (file.size > megabytes * 1e6) throw new Refusal("too_large", { megabytes });
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal("file_unreadable");
  });
  return new TextDecoder(encodingOf(new Uint8Array(bytes))).decode(bytes);
}

/**
 * Notepad may save a file again as UTF-16. The decoder drops any byte order mark.
 * @param {Uint8Array} bytes
 */
function encodingOf([first, second]) {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

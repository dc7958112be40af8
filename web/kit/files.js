// Files out of and into the browser.

import { Refusal } from "../engine/refusal.js";
import { el } from "./dom.js";
import { hold } from "./hold.js";

const REVOKE_AFTER_MS = 60_000;

const TYPES = { json: "application/json", txt: "text/plain" };

/**
 * @param {string} stem The file's name, before today's date.
 * @param {string} text
 * @param {keyof typeof TYPES} extension
 */
export function fileOf(stem, text, extension) {
  const day = new Date().toLocaleDateString("sv-SE");
  return new File([text], `${stem}-${day}.${extension}`, { type: TYPES[extension] });
}

/** @type {(stem: string, text: string) => void} */
export function saveFile(stem, text) {
  hold(...document.querySelectorAll("dialog")); // A double tap would download twice.
  const file = fileOf(stem, text, "json");
  const href = URL.createObjectURL(file);
  el("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}

/**
 * Ask for a file, and read it.
 * @param {number} megabytes A larger file is refused unread.
 * @param {(text: string) => unknown} use
 */
export async function readFile(megabytes, use) {
  const accept = ".json,.txt,application/json,text/plain";
  // iOS may collect one that is not in the document, before it fires.
  const input = document.body.appendChild(el("input", { type: "file", accept, hidden: true }));
  await new Promise((resolve) => {
    input.addEventListener("change", resolve);
    input.addEventListener("cancel", resolve);
    input.click();
  });
  input.remove();
  const file = input.files?.[0];
  if (!file) return;
  if (file.size > megabytes * 1e6) throw new Refusal("too_large", { megabytes });
  // Unlike file.text(), it reads the UTF-16 that Notepad may save.
  const reader = new FileReader();
  await new Promise((resolve) => Object.assign(reader, { onloadend: resolve }).readAsText(file));
  if (typeof reader.result !== "string") throw new Refusal("file_unreadable");
  await use(reader.result);
}

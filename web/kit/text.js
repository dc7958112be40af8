// Text that leaves or enters the page by hand: links, and files where a browser such as LINE's
// cannot download one.

import { Dialog } from "./dialog.js";
import { button, el } from "./dom.js";
import { fileOf } from "./files.js";
import { hold } from "./hold.js";
import { t } from "./i18n.js";
import { action, buttonRow, note, status } from "./parts.js";

/** The query makes LINE open it in the real browser, where the player's records are. */
export const linkTo = (/** @type {string} */ fragment) =>
  `${location.origin}${location.pathname}?openExternalBrowser=1#${fragment}`;

/**
 * The ways out of a field: the clipboard, the share sheet, and failing both, a selection.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {ShareData} shared
 */
export function waysOut(field, shared) {
  field.readOnly = true;
  field.addEventListener("focus", () => field.select());
  const outcome = el("p.note.outcome", { role: "status" });
  const copy = async () => (await wasCopied(field, outcome)) || field.focus();
  const send = () => wasOffered(shared);
  const sending = navigator.canShare?.(shared) && action("send", t("share.send"), send);
  return [el("div.link", field, action("copy", t("share.copy"), copy), sending), outcome];
}

/**
 * One button that sends a link: by the share sheet, or the clipboard, or else in a field to copy from.
 * @param {string} kind Its label is "share.<kind>.send".
 * @param {() => {text: string, fragment: string}} message Ready at once, while the tap still counts.
 * @param {string} [style]
 */
export function sender(kind, message, style = ".primary") {
  const outcome = status();
  const send = async () => {
    hold(sending);
    const { text, fragment } = message();
    const url = linkTo(fragment);
    if (await wasOffered({ text, url })) return;
    const field = el("textarea", { "aria-label": label, readonly: true }, `${text}\n${url}`);
    const byHand = el("div.link", field);
    root.querySelector(".link")?.remove();
    if (await wasCopied(field, outcome)) return;
    root.append(byHand);
    field.focus();
    field.select();
  };
  const label = t(`share.${kind}.send`);
  const sending = button(`#send-${kind}.button${style}`, send, label);
  const root = el("div", buttonRow(sending), outcome);
  return root;
}

/** @param {ShareData} shared Whether the share sheet opened, even if the person then closed it. */
async function wasOffered(shared) {
  try {
    await navigator.share(shared);
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

/** @type {(field: HTMLInputElement | HTMLTextAreaElement, outcome: Element) => Promise<boolean>} */
async function wasCopied(field, outcome) {
  try {
    await navigator.clipboard.writeText(field.value);
    outcome.textContent = t("share.copied");
    return true;
  } catch {
    outcome.textContent = t("share.copy_by_hand");
    return false;
  }
}

/** @type {(stem: string, text: string) => void} The stem is the name that a file would have. */
export function showText(stem, text) {
  const field = el("textarea", { "aria-label": t("text.show") }, text);
  // Share sheets take plain text files, and refuse JSON ones.
  const ways = waysOut(field, { files: [fileOf(stem, text, "txt")] });
  new Dialog("text", t("text.show"), [note(t("text.show_about")), ways]);
}

/**
 * @param {(text: string) => unknown} use If it refuses the text, the dialog stays.
 * @param {"text" | "link"} [kind] Its words are under this name.
 */
export function askForText(use, kind = "text") {
  const field = el("textarea", { "aria-label": t(`${kind}.paste`), spellcheck: "false" });
  const accept = async () => {
    hold(take);
    if (!field.value.trim()) return field.focus();
    await use(field.value.trim());
    dialog.close();
  };
  const take = button(".button.primary", accept, t(`${kind}.take`));
  const content = [note(t(`${kind}.paste_about`)), el("div.link", field)];
  const dialog = new Dialog("paste", t(`${kind}.paste`), content, take);
}

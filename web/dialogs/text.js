// Files as text to copy and paste, for browsers such as LINE's that cannot download one.

import { Dialog } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { fileOf } from "../ui/files.js";
import { hold } from "../ui/hold.js";
import { t } from "../ui/i18n.js";

/** The query makes LINE open it in the real browser, where the player's records are. */
export function pageAddress() {
  return `${location.origin}${location.pathname}?openExternalBrowser=1`;
}

/**
 * The ways out of a field: the clipboard, the share sheet, and failing both, a selection.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {() => ShareData} shared
 */
export function waysOut(field, shared) {
  field.addEventListener("focus", () => field.select());
  const outcome = el("p", { class: "note outcome", role: "status" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(field.value);
      outcome.textContent = t("share.copied");
    } catch {
      field.focus();
      outcome.textContent = t("share.copy_by_hand");
    }
  };
  // Closing the system's share sheet counts as an error, and needs no answer.
  const send = () => navigator.share(shared()).catch(() => {});
  const actions = [
    button({ class: "pill", "data-action": "copy", onclick: copy }, t("share.copy")),
    navigator.canShare?.(shared()) &&
      button({ class: "pill", "data-action": "send", onclick: send }, t("share.send")),
  ];
  return [el("div", { class: "link" }, field, ...actions), outcome];
}

/**
 * @param {string} stem The name that the file would have.
 * @param {string} text
 */
export function showText(stem, text) {
  const dialog = new Dialog("text", t("text.show"));
  const field = el("textarea", { readonly: true, "aria-label": t("text.show") }, text);
  dialog.body.append(
    el("p", { class: "note" }, t("text.show_about")),
    // Share sheets take plain text files, and refuse JSON ones.
    ...waysOut(field, () => ({ files: [fileOf(stem, text, "txt")] })),
  );
  dialog.show();
}

/**
 * @param {(text: string) => unknown} use If it refuses the text, the dialog stays.
 * @param {"text" | "link"} [kind] Its words are under this name.
 */
export function askForText(use, kind = "text") {
  const dialog = new Dialog("paste", t(`${kind}.paste`));
  const field = el("textarea", { "aria-label": t(`${kind}.paste`), spellcheck: "false" });
  const accept = async () => {
    hold(dialog.footer);
    if (!field.value.trim()) return field.focus();
    await use(field.value.trim());
    dialog.close();
  };
  dialog.body.append(
    el("p", { class: "note" }, t(`${kind}.paste_about`)),
    el("div", { class: "link" }, field),
  );
  dialog.footer.append(button({ class: "button primary", onclick: accept }, t(`${kind}.take`)));
  dialog.show();
}

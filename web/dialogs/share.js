// Links and files that go out to a friend.

/** @import { RuleValues } from "../engine/protocol.js" */
/** @import { App } from "../main.js" */
import { t } from "../i18n.js";
import { Dialog } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { saveFile } from "../ui/files.js";

/**
 * @param {App} app
 * @param {string} id A finished match.
 */
export async function openShare({ ask }, id) {
  const { file, total, replay, challenge } = await ask("share", { result_id: id });
  const dialog = new Dialog("share", t("share.title"));
  const save = { id: "export-match", onclick: () => saveFile("daifugo-match", file) };
  dialog.body.append(
    ...linkSection("challenge", challenge, t("share.challenge.about", { n: total })),
    ...linkSection("replay", replay, t("share.replay.about")),
    el("h3", {}, t("share.file.name")),
    el("p", { class: "note" }, t("share.file.about")),
    el("div", { class: "buttons" }, button(save, t("share.file.save"))),
  );
  dialog.show();
}

/**
 * @param {App} app
 * @param {RuleValues} rules
 */
export async function openRulesLink({ ask }, rules) {
  const { fragment } = await ask("link_to_rules", { rules });
  const dialog = new Dialog("share", t("share.title"));
  dialog.body.append(...linkSection("rules", fragment, t("share.rules.about")));
  dialog.show();
}

/**
 * The link is also shown, for where the clipboard is refused.
 * @param {string} kind
 * @param {string} fragment
 * @param {string} about
 */
function linkSection(kind, fragment, about) {
  const url = `${location.origin}${location.pathname}#${fragment}`;
  const name = t(`share.${kind}.name`);
  const field = el("input", { id: `link-${kind}`, readonly: true, value: url, "aria-label": name });
  field.addEventListener("focus", () => field.select());
  const outcome = el("p", { class: "note outcome", role: "status" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(url);
      outcome.textContent = t("share.copied");
    } catch {
      field.focus();
      outcome.textContent = t("share.copy_by_hand");
    }
  };
  // Closing the system's share sheet counts as an error, and needs no answer.
  const send = () => navigator.share({ title: t("app.title"), url }).catch(() => {});
  const actions = [
    button({ class: "pill", "data-action": "copy", onclick: copy }, t("share.copy")),
    "share" in navigator && button({ class: "pill", onclick: send }, t("share.send")),
  ];
  return [
    el("h3", {}, name),
    el("p", { class: "note" }, about),
    el("div", { class: "link" }, field, ...actions),
    outcome,
  ];
}

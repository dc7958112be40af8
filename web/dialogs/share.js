// Links and files that go out to a friend.

/** @import { RuleValues } from "../engine/protocol.js" */
/** @import { App } from "../main.js" */

import { Dialog } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { saveFile } from "../ui/files.js";
import { t } from "../ui/i18n.js";
import { showText, waysOut } from "./text.js";

/**
 * @param {App} app
 * @param {string} [id] A kept match. Without one, the match that has just ended.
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
    el(
      "div",
      { class: "buttons" },
      button(save, t("share.file.save")),
      button({ onclick: () => showText("daifugo-match", file) }, t("text.show")),
    ),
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
 * @param {string} kind
 * @param {string} fragment
 * @param {string} about
 */
function linkSection(kind, fragment, about) {
  // The query makes LINE open the link in the real browser, where the player's records are.
  const url = `${location.origin}${location.pathname}?openExternalBrowser=1#${fragment}`;
  const name = t(`share.${kind}.name`);
  const field = el("input", { id: `link-${kind}`, readonly: true, value: url, "aria-label": name });
  return [
    el("h3", {}, name),
    el("p", { class: "note" }, about),
    ...waysOut(field, { title: t("app.title"), url }),
  ];
}

// Links and files that go out to a friend.

/** @import { RuleValues } from "../engine/protocol.js" */
/** @import { Challenge } from "../engine/rivalry.js" */
/** @import { App } from "../main.js" */

import { Dialog } from "../ui/dialog.js";
import { button, el, fill } from "../ui/dom.js";
import { saveFile } from "../ui/files.js";
import { t } from "../ui/i18n.js";
import { lineToPaste } from "./calendar.js";
import { nameField, peopleTable, showFriends } from "./friends.js";
import { pageAddress, showText, waysOut } from "./text.js";

/**
 * @param {App} app
 * @param {string} [id] A kept match. Without one, the match that has just ended.
 */
export async function openShare(app, id) {
  const request = () => app.ask("share", { result_id: id });
  const shared = await request();
  const { file, day, level, people, is_first_try } = shared;
  const calendar = day && (await app.ask("calendar", { day }));
  const dialog = new Dialog("share", t("share.title"));
  const challenge = challengeSection(shared, !is_first_try);
  const replay = linkSection("replay", shared.replay, t("share.replay.about"));
  const rename = async () => {
    const links = await request();
    challenge.set(links.challenge);
    replay.set(links.replay);
  };
  const save = { id: "export-match", onclick: () => saveFile("daifugo-match", file) };
  fill(
    dialog.body,
    ...(people.length > 1 ? [el("h3", {}, t("friends.title")), ...peopleTable(people, level)] : []),
    ...(calendar ? lineToPaste(calendar) : []),
    nameField(app, rename),
    ...challenge.parts,
    ...replay.parts,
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
 * The results on the deals of the match on the table. Once it is over, they can be sent on.
 * @param {App} app
 */
export async function openFriends(app) {
  const { frame } = app.flow;
  if (!frame || frame.phase === "match-over") return openShare(app);
  const { people } = await app.ask("friends");
  showFriends(...peopleTable(people, frame.match.level));
}

/**
 * @param {App} app
 * @param {RuleValues} rules
 */
export async function openRulesLink({ ask }, rules) {
  const { fragment } = await ask("link_to_rules", { rules });
  const dialog = new Dialog("share", t("share.title"));
  dialog.body.append(...linkSection("rules", fragment, t("share.rules.about")).parts);
  dialog.show();
}

/**
 * @param {Challenge} challenge
 * @param {boolean} [isLaterTry]
 */
export function challengeSection({ people, challenge }, isLaterTry) {
  const about =
    people.length > 1
      ? t("share.challenge.pass_on", { n: people.length })
      : t("share.challenge.about", { n: people[0].total });
  return linkSection(
    "challenge",
    challenge,
    isLaterTry ? about + t("share.challenge.first_try") : about,
  );
}

/**
 * @param {string} kind
 * @param {string} fragment
 * @param {string} about
 */
function linkSection(kind, fragment, about) {
  const name = t(`share.${kind}.name`);
  const field = el("input", { id: `link-${kind}`, readonly: true, "aria-label": name });
  field.value = `${pageAddress()}#${fragment}`;
  const [ways, outcome] = waysOut(field, () => ({ title: t("app.title"), url: field.value }));
  const set = (/** @type {string} */ fragment) => {
    field.value = `${pageAddress()}#${fragment}`;
    outcome.textContent = ""; // What was copied is no longer this link.
  };
  return { parts: [el("h3", {}, name), el("p", { class: "note" }, about), ways, outcome], set };
}

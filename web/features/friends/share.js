// Sending a match to a friend: one button for the challenge, with the replay and the file behind it.

import { Dialog } from "../../kit/dialog.js";
import { button, el } from "../../kit/dom.js";
import { saveFile } from "../../kit/files.js";
import { t } from "../../kit/i18n.js";
import { buttonRow, folded, note } from "../../kit/parts.js";
import { sentence, sentences } from "../../kit/phrases.js";
import { sender, showText } from "../../kit/text.js";
import { ask } from "../../shell/session.js";
import { nameField, peopleTable, showFriends } from "./people.js";

/** @param {string} [result_id] A kept match. Without one, the match that has just ended. */
export async function openShare(result_id) {
  const request = () => ask("share", { result_id });
  const links = await request();
  const { file, people } = links;
  const hasFriends = people.length > 1;
  new Dialog("share", t(hasFriends ? "friends.title" : "share.title"), [
    hasFriends && peopleTable(people),
    challengeSender(links, request),
    folded(
      t("share.more"),
      note(t("share.replay.about")),
      sender("replay", () => ({ text: t("share.replay.text"), fragment: links.replay }), ""),
      buttonRow(
        button("#export-match.button", () => saveFile("daifugo-match", file), t("share.save")),
        button(".button", () => showText("daifugo-match", file), t("text.show")),
      ),
    ),
  ]);
}

/** The results on the deals of the match on the table. Once it is over, they can be sent on. */
export async function openFriends() {
  const { people, is_over } = await ask("friends");
  return is_over ? openShare() : showFriends(peopleTable(people));
}

/**
 * @param {Py.Challenge} links They carry the name, so they are updated as it is typed.
 * @param {() => Promise<object>} remake
 */
export const challengeSender = (links, remake) => [
  el("p.invitation", sentences("gap", links.about)),
  nameField(async () => Object.assign(links, await remake())),
  sender("challenge", () => ({ text: sentence(links.message), fragment: links.challenge })),
];

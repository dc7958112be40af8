// Links and files that go out to a friend.

import { Dialog } from "../../kit/dialog.js";
import { button, el } from "../../kit/dom.js";
import { saveFile } from "../../kit/files.js";
import { t } from "../../kit/i18n.js";
import { buttonRow, note } from "../../kit/parts.js";
import { sentence } from "../../kit/phrases.js";
import { linkSection, showText } from "../../kit/text.js";
import { ask } from "../../shell/session.js";
import { peopleTable, showFriends, signed } from "./people.js";

/** @param {string} [result_id] A kept match. Without one, the match that has just ended. */
export async function openShare(result_id) {
  const request = () => ask("share", { result_id });
  const shared = await request();
  const { file, people } = shared;
  new Dialog("share", t("share.title"), [
    people.length > 1 && [el("h3", t("friends.title")), peopleTable(people)],
    signed(shared, request, (links) => [
      challengeSection(links),
      linkSection("replay", links.replay, t("share.replay.about")),
    ]),
    el("h3", t("share.file.name")),
    note(t("share.file.about")),
    buttonRow(
      button("#export-match.button", () => saveFile("daifugo-match", file), t("share.file.save")),
      button(".button", () => showText("daifugo-match", file), t("text.show")),
    ),
  ]);
}

/** The results on the deals of the match on the table. Once it is over, they can be sent on. */
export async function openFriends() {
  const { people, is_over } = await ask("friends");
  return is_over ? openShare() : showFriends(peopleTable(people));
}

/** @param {{challenge: string, about: Py.Phrase[]}} link */
export const challengeSection = ({ challenge, about }) =>
  linkSection("challenge", challenge, about.map((each) => sentence(each)).join(""));

// The latest matches, each ready to replay, review or share.

import { button, el, fill } from "../../kit/dom.js";
import { actions } from "../../kit/features.js";
import { readFile } from "../../kit/files.js";
import { joined, language, t } from "../../kit/i18n.js";
import { action, buttonRow, note, placed, tag } from "../../kit/parts.js";
import { levelName, points, sentence } from "../../kit/phrases.js";
import { askForText } from "../../kit/text.js";
import { ask, catalogue } from "../../shell/session.js";
import { openStudy } from "../study/index.js";

/** @param {HTMLElement} page */
export async function showHistory(page) {
  const { history } = await ask("records");
  const study = (/** @type {string} */ file) => openStudy({ file });
  const list = history.length ? el("ul.history", history.map(entry)) : note(t("history.empty"));
  const open = () => readFile(catalogue.megabytes.match, study);
  const ways = buttonRow(
    button("#open-match.button", open, t("history.open_file")),
    button("#paste-match.button", () => askForText(study), t("history.paste")),
  );
  fill(page, list, ways);
}

/** @param {Py.Result} result */
function entry({ id, at, level, seats, title, total, tags, may_be_sent }) {
  const when = new Date(at).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  // A match that may be sent had a plain table. Any other may mix its levels, or have no CPU.
  const cpus = may_be_sent ? [t("level.cpu", { level: levelName(level) })] : [];
  const table = [...cpus, t("records.seats", { n: seats })];
  return el(
    "li",
    el(
      "p",
      [placed(title), el("b", points(total)), el("span", joined("dot", table))],
      tags.map((each) => tag({ "data-tag": each.code }, sentence(each))),
    ),
    el("small", when),
    el(
      "div",
      { role: "group", "aria-label": when },
      action("replay", t("replay.title"), () => openStudy({ id })),
      action("review", t("review.title"), () => openStudy({ id }, "review")),
      may_be_sent && action("share", t("share.title"), () => actions.share(id)),
    ),
  );
}

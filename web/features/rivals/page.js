// A rival's page: who it is, and how the person has fared against it.

import { segmented } from "../../kit/controls.js";
import { Dialog } from "../../kit/dialog.js";
import { el } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { note, tag } from "../../kit/parts.js";
import { levelName } from "../../kit/phrases.js";
import { portrait } from "../../kit/portrait.js";
import { catalogue } from "../../shell/session.js";

export const recordText = (/** @type {Py.Rival} */ { wins, losses }) =>
  t(`rivals.${wins + losses ? "record" : "no_record"}`, { wins, losses });

/**
 * @param {Py.Rival} rival One who is seated can be given a level of its own.
 * @param {() => void} onChange
 */
export function openRival(rival, onChange) {
  const { character, style, wins, losses, recent } = rival;
  const [mood, line] = /** @type {const} */ ([
    ["smug", "won"],
    ["calm", "greeting"],
    ["sad", "lost"],
  ])[Math.sign(wins - losses) + 1];
  const marks = recent.map((isWon) =>
    el("li", { "data-won": isWon }, t(`rivals.${isWon ? "won" : "lost"}`)),
  );
  const levels = segmented(t("rivals.level"), catalogue.levels, levelName, (level) => {
    rival.level = level;
    onChange();
  });
  levels.set(rival.level);
  new Dialog("rival", t(`character.${character}`), [
    [portrait(character, null, mood), el("q", t(`speech.${character}.${line}`))],
    [tag(t(`rivals.style.${style}`)), el("p", t(`intro.${character}`))],
    el("p#head-to-head", recordText(rival)),
    marks.length > 0 && el("ol.bouts", { "aria-label": t("rivals.recent") }, marks),
    note(t("rivals.record_about")),
    rival.level && levels.root,
  ]);
}

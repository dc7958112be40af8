// What a table of the journey adds to the match's last sheet.

import { el } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { saying, starList } from "./parts.js";
import { drawPrize } from "./prizes.js";

/** @param {Py.Outcome} outcome */
export const drawOutcome = ({ is_cleared, speaker, stars, prizes }) =>
  el(
    "div#outcome",
    { "data-cleared": is_cleared },
    is_cleared
      ? saying(speaker, t(`speech.${speaker}.lost`), "sad")
      : saying(speaker, t(`speech.${speaker}.won`), "smug"),
    starList(stars),
    prizes.map(drawPrize),
  );

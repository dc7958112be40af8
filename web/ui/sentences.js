// The sentences that Python picks.

/** @import { Phrase } from "../engine/protocol.js" */

import { dayName } from "./days.js";
import { el } from "./dom.js";
import { t } from "./i18n.js";
import { levelName } from "./phrases.js";
import { rankName } from "./rank.js";

/** @type {Record<string, (value: any) => string>} The values that have words of their own. */
const WORDED = { level: levelName, day: dayName, standing: rankName };

/** @param {Phrase} phrase */
export function sentence({ code, params }) {
  const worded = Object.entries(params).map(([name, value]) => [
    name,
    WORDED[name]?.(value) ?? value,
  ]);
  return t(code, Object.fromEntries(worded));
}

/** @param {Phrase[]} lines */
export function paragraphs(lines) {
  return lines.map((line) => el("p", {}, sentence(line)));
}

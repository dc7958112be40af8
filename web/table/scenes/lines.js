// The rivals' lines. Each is said once in a match, and the tab remembers which through a reload.

import { keysLike, t } from "../../kit/i18n.js";

const KEY = "daifugo:said";
/** More than any one match can use. */
const REMEMBERED = 300;

/** Each is a match's id, a space and a line's key. */
let said = recall();

/** @type {(match: string, character: string, occasions: string[]) => string | undefined} */
export function takeLine(match, character, occasions) {
  for (const occasion of occasions) {
    const all = keysLike(new RegExp(`^talk\\.${character}\\.${occasion}\\.`));
    const fresh = all.filter((key) => !said.includes(`${match} ${key}`));
    if (!fresh.length) continue;
    const key = fresh[Math.floor(Math.random() * fresh.length)];
    remember([...said, `${match} ${key}`].slice(-REMEMBERED));
    return t(key);
  }
}

/** For a guest, every match of an evening has the same id. */
export function forgetLines(/** @type {string} */ match) {
  remember(said.filter((each) => !each.startsWith(`${match} `)));
}

function recall() {
  try {
    return sessionStorage.getItem(KEY)?.split("\n") ?? [];
  } catch {
    return [];
  }
}

/** @param {string[]} lines */
function remember(lines) {
  said = lines;
  try {
    sessionStorage.setItem(KEY, lines.join("\n"));
  } catch {
    // Without storage, they are remembered until the page is closed.
  }
}

// What a hint costs: the match no longer moves the rank, and friends are told.

/** @import { Firsts } from "../app/firsts.js" */
/** @import { Frame } from "../engine/protocol.js" */

import { confirm } from "./dialog.js";
import { notify } from "./notices.js";

/** The match in which the person has agreed, which its frames tell only after the next move. */
let agreedIn = "";

/**
 * Asks where the match is the one try that counts. Elsewhere, telling once is enough.
 * @param {Frame} frame
 * @param {Firsts} firsts
 */
export async function mayHint({ match, practice }, firsts) {
  if (practice || match.hinted || !match.counted || match.id === agreedIn) return true;
  if (match.day || match.has_friends) {
    if (!(await confirm("hint"))) return false;
  } else if (firsts.take("hint")) notify("hint");
  agreedIn = match.id;
  return true;
}

// Python asks before a hint that costs anything. Of a free one, telling once is enough.

/** @import { Firsts } from "../app/firsts.js" */
/** @import { Frame } from "../engine/protocol.js" */

import { notify } from "./notices.js";

/**
 * @param {Frame} frame
 * @param {Firsts} firsts
 */
export async function mayHint({ match, practice }, firsts) {
  if (!practice && match.counted && !match.hinted && firsts.take("hint")) notify("hint");
  return true;
}

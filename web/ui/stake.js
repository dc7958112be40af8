// The line on the felt that says what the last round is played for.

/** @import { Frame } from "../engine/protocol.js" */
/** @import { Stake } from "../engine/story.js" */

import { byId, setText } from "./dom.js";
import { t } from "./i18n.js";

/** @param {Frame} frame */
export function showStake({ story }) {
  setText(byId("stake"), story?.stake ? stakeText(story.stake) : "");
}

/** @param {Stake} stake */
export function stakeText({ final, needs }) {
  const prize = final ? t("stake.top", { n: final + 1 }) : t("stake.win");
  if (needs === null) return t("stake.certain", { prize });
  return t(needs ? "stake.if_within" : "stake.if_first", { n: needs + 1, prize });
}

// The automatic pass, offered once in the hint's place, when passing by hand has become a chore.

import { button, byId, setText } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { changeSettings, settings } from "../../shell/settings.js";
import { isFirst } from "../../shell/storage.js";

const STUCK_TURNS = 3;

const offer = button("#offer-auto-pass.pill", null, { hidden: true });
byId("hint").after(offer);
/** @type {Set<string>} */
const stuckTurns = new Set();
let offeredIn = "";

/**
 * @param {string | null} turn Names the turn, if it is one with nothing to play.
 * @param {() => void} pass
 */
export function offerAutoPass(turn, pass) {
  if (turn && !settings.auto_pass && stuckTurns.size < STUCK_TURNS) {
    if (stuckTurns.add(turn).size === STUCK_TURNS && isFirst("auto_pass")) offeredIn = turn;
  }
  offer.hidden = turn !== offeredIn || settings.auto_pass;
  setText(offer, t("turn.offer_auto_pass"));
  offer.onclick = () => {
    changeSettings({ auto_pass: true });
    pass();
  };
}

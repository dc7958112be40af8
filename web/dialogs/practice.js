// A round beside the match: the way in, the ways out, and the panel that speaks for it.

/** @import { Practice, Replies } from "../engine/protocol.js" */
/** @import { App } from "../main.js" */
/** @import { Caption } from "../ui/practice.js" */
/** @import { Screen } from "../ui/screen.js" */

import { closeOnBack } from "../ui/back.js";
import { closeDialogs } from "../ui/dialog.js";
import { byId } from "../ui/dom.js";
import { onFrame } from "../ui/frames.js";
import { PracticePanel } from "../ui/practice.js";

/**
 * @typedef {object} Controls What a kind of practice may do.
 * @property {App} app
 * @property {() => unknown} leave
 * @property {() => void} refresh Asks for its caption again.
 */
/**
 * For each kind, its caption. It is asked at each frame, and whenever the selection changes.
 * @typedef {{[Each in Practice as Each["kind"]]: (practice: Each, controls: Controls) => Caption}} Kinds
 */

/** @type {(() => unknown) | undefined} */
let afterwards;

/**
 * @param {App} app
 * @param {Promise<Replies["start_lesson"]>} reply To the command that begins it.
 * @param {() => unknown} [goBack] Opens again what the person came from, once they leave.
 */
export function startPractice({ flow }, reply, goBack = afterwards) {
  afterwards = goBack;
  closeDialogs();
  return flow.follow(reply, "dealt");
}

/**
 * @param {App} app
 * @param {Screen} screen
 * @param {Kinds} kinds
 */
export function wirePractice(app, screen, kinds) {
  const { ask, flow } = app;
  const panel = new PracticePanel(byId("practice"), leave);
  /** @type {Practice | undefined} */
  let shown;
  let forgetBack = () => {};
  onFrame(({ practice }) => {
    if (!practice && !shown) return;
    if (!practice || !shown) {
      forgetBack();
      if (practice) forgetBack = closeOnBack(leave);
      else afterwards = undefined;
    }
    shown = practice;
    refresh();
  });
  const selection = { subtree: true, attributeFilter: ["aria-pressed"] };
  new MutationObserver(() => shown && refresh()).observe(byId("hand"), selection);

  function refresh() {
    const controls = { app, leave, refresh };
    panel.show(shown?.kind, shown && kinds[shown.kind](/** @type {never} */ (shown), controls));
  }

  async function leave() {
    const [practice, goBack] = [flow.frame?.practice, afterwards];
    if (!practice) return;
    afterwards = undefined;
    // The match then comes back as it does after a reload, and not under the practice's last news.
    screen.freeze();
    await flow.follow(ask("leave_practice"), practice.is_match_new ? "dealt" : "still");
    await goBack?.();
  }
}

// Opening a link from a friend. Nothing changes until the person agrees.

/** @import { Rules } from "../engine/protocol.js" */
/** @import { App } from "../main.js" */
import { Refusal } from "../engine/session.js";
import { t } from "../i18n.js";
import { closeDialogs, confirm } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { levelName, rulesText, scoringText } from "../ui/phrases.js";
import { openStudy } from "./study.js";

const OURS = /^#(rules|replay|challenge)(=|$)/;
const LINK_MEGABYTES = 1;

/** @param {App} app */
export async function followLink(app) {
  const { ask, match, settings } = app;
  if (!match.frame || !OURS.test(location.hash)) return;
  const fragment = location.hash.slice(1);
  // So that a reload does not open it again.
  history.replaceState(null, "", location.pathname + location.search);
  closeDialogs();
  if (fragment.length > LINK_MEGABYTES * 1e6) {
    throw new Refusal("too_large", { megabytes: LINK_MEGABYTES });
  }

  const link = await ask("inspect_link", { fragment });
  if (link.kind === "replay") return openStudy(app, { fragment });
  const warning = match.frame?.game.has_played && el("p", {}, t("confirm.restart.text"));
  if (link.kind === "rules") {
    if (!(await confirm("rules_link", summary(link.rules), warning))) return;
    settings.change({ rules: link.rules.values });
    return match.start();
  }
  const terms = t("confirm.challenge.text", { n: link.target, level: levelName(link.level) });
  if (await confirm("challenge", el("p", {}, terms), summary(link.rules), warning)) {
    await match.startChallenge(fragment);
  }
}

/** @param {Rules} rules */
function summary(rules) {
  return el("p", { class: "panel" }, rulesText(rules), el("br"), scoringText(rules.scoring));
}

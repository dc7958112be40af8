// Opening a link from a friend. Nothing changes until the person agrees.

/** @import { Link, Rules } from "../engine/protocol.js" */
/** @import { App } from "../main.js" */

import { Refusal } from "../engine/refusal.js";
import { toggle } from "../ui/controls.js";
import { confirm, dialogsClosed, dismissDialogs, tell } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { notify } from "../ui/notices.js";
import { levelName, refusalText, rulesText, scoringText } from "../ui/phrases.js";
import { saveRuleSet } from "./my-rules.js";
import { openStudy } from "./study.js";

const OURS = /^#(rules|replay|challenge)(=|$)/;

/** @param {App} app */
export async function followLink(app) {
  const { hash } = location;
  if (!app.flow.frame || !OURS.test(hash)) return;
  await dismissDialogs();
  try {
    await answer(app, hash.slice(1));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await tell(t("refusal.title"), refusalText(error));
  }
  // Until now the fragment stayed, so that a reload or "open in browser" would ask again.
  if (app.flow.frame && location.hash === hash) {
    history.replaceState(history.state, "", location.pathname + location.search);
  }
}

/**
 * @param {App} app
 * @param {string} fragment
 */
async function answer(app, fragment) {
  const { ask, flow } = app;
  const megabytes = flow.catalogue?.megabytes.match ?? 0;
  if (fragment.length > megabytes * 1e6) throw new Refusal("too_large", { megabytes });
  const link = await ask("inspect_link", { fragment });
  if (link.kind === "replay") return openStudy(app, { fragment }).then(dialogsClosed);

  const { stake } = await ask("stake", { now: Date.now() });
  const warning = stake && el("p", {}, t(`confirm.restart.${stake}`));
  if (link.kind === "rules") return offerRules(app, link, warning);
  if (link.is_in_play) return notify("challenge_in_play");
  const seen = link.is_seen && el("p", {}, t("results.uncounted"));
  const terms = t("confirm.challenge.text", { n: link.target, level: levelName(link.level) });
  if (await confirm("challenge", el("p", {}, terms), summary(link.rules), seen, warning)) {
    await flow.startChallenge(fragment);
  }
}

/**
 * The rules are for one match, unless the person makes them their own.
 * @param {App} app
 * @param {Link & {kind: "rules"}} link
 * @param {HTMLElement | null} warning
 */
async function offerRules(app, { rules }, warning) {
  const { flow, settings } = app;
  let isKept = !settings.hasOwnRules;
  const keep = toggle(
    "keep",
    t("confirm.rules_link.keep"),
    [t("confirm.rules_link.once")],
    (on) => {
      isKept = on;
    },
  );
  keep.set(isKept);
  const outcome = el("p", { class: "note", role: "status" });
  const onclick = async () => {
    const name = await saveRuleSet(app, rules.values);
    if (name) outcome.textContent = t("my_rules.saved", { name });
  };
  const save = button({ id: "save-link", class: "pill", onclick }, t("my_rules.save_link"));
  const saving = el("div", { class: "buttons" }, save);
  if (!(await confirm("rules_link", summary(rules), warning, keep.root, saving, outcome))) return;
  if (isKept) settings.change({ rules: rules.values });
  await flow.start({ rules: rules.values });
}

/** @param {Rules} rules */
function summary(rules) {
  return el("p", { class: "panel" }, rulesText(rules), el("br"), scoringText(rules.scoring));
}

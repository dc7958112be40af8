// Opening a link from a friend. Only its results are taken in before the person agrees.

/** @import { Link, Rules } from "../engine/protocol.js" */
/** @import { App } from "../main.js" */

import { Refusal } from "../engine/refusal.js";
import { toggle } from "../ui/controls.js";
import { confirm, dialogsClosed, dismissDialogs, offer, tell } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { refusalText, rulesText, scoringText } from "../ui/phrases.js";
import { paragraphs } from "../ui/sentences.js";
import { openCalendar } from "./calendar.js";
import { nameField, peopleTable, showFriends } from "./friends.js";
import { saveRuleSet } from "./my-rules.js";
import { challengeSection } from "./share.js";
import { openStudy } from "./study.js";
import { askForText } from "./text.js";

/** Whatever a chat has stuck to its end comes along, and Python ignores it. */
const OURS = /#((rules|replay|challenge)(=|%3[Dd]|$)\S*|daily(?!\w))/;

/** @param {App} app */
export async function followLink(app) {
  const { hash } = location;
  const fragment = OURS.exec(hash)?.[1];
  if (!app.flow.frame || !fragment) return;
  await openLink(app, fragment);
  // Until now the fragment stayed, so that a reload or "open in browser" would ask again.
  if (app.flow.frame && location.hash === hash) {
    history.replaceState(history.state, "", location.pathname + location.search);
  }
}

/**
 * An app on the home screen has storage of its own, but links open in the browser.
 * @param {App} app
 */
export function askForLink(app) {
  askForText((text) => {
    const fragment = OURS.exec(text)?.[1];
    if (!fragment) throw new Refusal("no_link");
    openLink(app, fragment);
  }, "link");
}

/**
 * @param {App} app
 * @param {string} fragment
 */
async function openLink(app, fragment) {
  await dismissDialogs();
  try {
    await answer(app, fragment);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.code !== "declined") await tell(t("refusal.link_title"), refusalText(error));
  }
}

/**
 * @param {App} app
 * @param {string} fragment
 */
async function answer(app, fragment) {
  const { ask, flow } = app;
  if (fragment === "daily") return openCalendar(app).then(dialogsClosed);
  const open = () => ask("open_link", { fragment });
  const link = await open();
  if (link.kind === "replay") return openStudy(app, { fragment }).then(dialogsClosed);
  if (link.kind === "rules") return offerRules(app, link);
  await flow.refresh();
  const table = peopleTable(link.people, link.level);
  if (link.state === "playing") {
    return showFriends(el("p", {}, t("confirm.challenge.in_play")), ...table).closed;
  }
  const isTaken =
    link.state === "new" && link.people.some((person) => person.is_own)
      ? await offerAnotherTry(app, link, table, open)
      : await confirm("challenge", ...paragraphs(link.lines), ...table, summary(link.rules));
  if (isTaken) await flow.follow(ask("start_challenge", { fragment }), "dealt");
}

/**
 * On deals that the person has played, the news is the table, which they can send on.
 * @param {App} app
 * @param {Link & {kind: "challenge"}} link
 * @param {HTMLElement[]} table
 * @param {() => Promise<Link>} reopen
 */
function offerAnotherTry(app, link, table, reopen) {
  const { parts, set } = challengeSection(link);
  const rename = async () => {
    const renamed = await reopen();
    if (renamed.kind === "challenge") set(renamed.challenge);
  };
  return offer("played", ...table, nameField(app, rename), ...parts);
}

/**
 * The rules are for one match, unless the person makes them their own.
 * @param {App} app
 * @param {Link & {kind: "rules"}} link
 */
async function offerRules(app, { rules, costs }) {
  const { ask, flow, settings } = app;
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
  const content = [summary(rules), ...paragraphs(costs), keep.root, saving, outcome];
  if (!(await confirm("rules_link", ...content))) return;
  const args = { rules: rules.values, are_usual: isKept };
  await flow.follow(ask("start", args, { restart: true }), "dealt");
}

/** @param {Rules} rules */
function summary(rules) {
  return el("p", { class: "panel" }, rulesText(rules), el("br"), scoringText(rules.scoring));
}

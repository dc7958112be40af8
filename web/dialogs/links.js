// Opening a link from a friend. Only its results are taken in before the person agrees.

/** @import { Link, Rules } from "../engine/protocol.js" */
/** @import { App } from "../main.js" */

import { Refusal } from "../engine/refusal.js";
import { toggle } from "../ui/controls.js";
import { confirm, dialogsClosed, dismissDialogs, offer, tell } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { levelName, refusalText, rulesText, scoringText } from "../ui/phrases.js";
import { openCalendar } from "./calendar.js";
import { nameField, peopleTable, showFriends } from "./friends.js";
import { saveRuleSet } from "./my-rules.js";
import { restartWarning } from "./restart.js";
import { challengeSection } from "./share.js";
import { openStudy } from "./study.js";

const OURS = /^#(rules|replay|challenge|daily)(=|$)/;

/** @param {App} app */
export async function followLink(app) {
  const { hash } = location;
  if (!app.flow.frame || !OURS.test(hash)) return;
  await dismissDialogs();
  try {
    await answer(app, hash.slice(1));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await tell(t("refusal.link_title"), refusalText(error));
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
  const { ask, flow, settings } = app;
  if (fragment.startsWith("daily")) return openCalendar(app).then(dialogsClosed);
  const megabytes = flow.catalogue?.megabytes.match ?? 0;
  if (fragment.length > megabytes * 1e6) throw new Refusal("too_large", { megabytes });
  const open = () => ask("open_link", { fragment, name: settings.values.name, now: Date.now() });
  const link = await open();
  if (link.kind === "replay") {
    if (link.spoils && !(await confirm("spoil", el("p", {}, t(`confirm.spoil.${link.spoils}`)))))
      return;
    return openStudy(app, { fragment }).then(dialogsClosed);
  }
  const warning = await restartWarning(app);
  if (link.kind === "rules") return offerRules(app, link, warning);
  await flow.refresh();
  const table = peopleTable(link.people, link.level);
  if (link.state === "playing") {
    return showFriends(el("p", {}, t("confirm.challenge.in_play")), ...table).closed;
  }
  const isTaken =
    link.state === "new" && link.people.some((person) => person.is_own)
      ? await offerAnotherTry(app, link, table, open)
      : await offerChallenge(link, table, Boolean(warning));
  if (isTaken) await flow.startChallenge(fragment);
}

/**
 * @param {Link & {kind: "challenge"}} link
 * @param {HTMLElement[]} table
 * @param {boolean} isInMatch
 */
function offerChallenge({ target, level, rules, state, is_seen, is_daily }, table, isInMatch) {
  const terms = { n: target?.total ?? 0, who: target?.name ?? "", level: levelName(level) };
  const sentences = [
    target && t(`confirm.challenge.${target.name ? "named" : "text"}`, terms),
    state === "waiting" && t("confirm.challenge.waiting", { level: terms.level }),
    is_seen ? t("results.uncounted") : is_daily && t("confirm.challenge.daily"),
    isInMatch && t("confirm.challenge.waits"),
  ];
  const [first, ...notes] = sentences.filter(Boolean);
  const paragraphs = notes.map((note) => el("p", { class: "note" }, note));
  return confirm("challenge", el("p", {}, first), ...paragraphs, ...table, summary(rules));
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

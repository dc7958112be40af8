// Opening a link from a friend. Only its results are taken in before the person agrees.

import { Refusal } from "../../engine/refusal.js";
import { toggle } from "../../kit/controls.js";
import { confirm, dialogsClosed, dismissDialogs } from "../../kit/dialog.js";
import { el } from "../../kit/dom.js";
import { actions } from "../../kit/features.js";
import { t } from "../../kit/i18n.js";
import { paragraphs } from "../../kit/phrases.js";
import { askForText } from "../../kit/text.js";
import { explain } from "../../shell/lifecycle.js";
import { ask } from "../../shell/session.js";
import { frame, send } from "../../table/flow.js";
import { offerToSave, rulesPanel } from "../rules/index.js";
import { openStudy } from "../study/index.js";
import { peopleTable, showFriends } from "./people.js";
import { challengeSender } from "./share.js";

export async function followLink() {
  const { hash, pathname, search } = location;
  if (!frame || !hash) return;
  await ask("open_link", { text: hash }).then(answer).catch(refuse);
  // Until now the fragment stayed, so that a reload or "open in browser" would ask again.
  if (frame && location.hash === hash) history.replaceState(history.state, "", pathname + search);
}

/** An app on the home screen has storage of its own, but links open in the browser. */
export function askForLink() {
  askForText(async (text) => {
    answer(await ask("open_link", { text, is_pasted: true })).catch(refuse);
  }, "link");
}

/** @param {unknown} error */
function refuse(error) {
  if (!(error instanceof Refusal)) throw error;
  return explain(error, t("refusal.link_title"));
}

/** @param {Py.Answer<"open_link">} link */
async function answer(link) {
  if (link.kind === "none") return;
  if (link.kind === "join") return actions.join(link.fragment);
  await dismissDialogs();
  if (link.kind === "rules") return offerRules(link);
  if (link.kind === "challenge") return offerChallenge(link);
  await (link.kind === "daily" ? actions.calendar() : openStudy({ fragment: link.fragment }));
  await dialogsClosed();
}

/** @param {Py.Answer<"open_link"> & {kind: "challenge"}} link */
async function offerChallenge(link) {
  const { offer, people, lines, rules, fragment } = link;
  await send("show");
  const table = peopleTable(people);
  if (offer === "in_play")
    return showFriends([el("p", t("confirm.challenge.in_play")), table]).closed;
  const reopen = () => ask("open_link", { text: `#${fragment}` });
  // On deals that the person has played, the news is the table, which they can send on.
  const isTaken = await (offer === "played"
    ? confirm(offer, [table, challengeSender(link, reopen)], ".button")
    : confirm(offer, [paragraphs(lines), table, rulesPanel(rules)]));
  if (isTaken) await send("start_challenge", { fragment });
}

/**
 * The rules are for one match, unless the person makes them their own.
 * @param {Py.Answer<"open_link"> & {kind: "rules"}} link
 */
async function offerRules({ rules, costs, keeps }) {
  const about = t("confirm.rules_link.once");
  const keep = toggle("keep", t("confirm.rules_link.keep"), about, keeps);
  const content = [
    rulesPanel(rules),
    paragraphs(costs),
    keep.root,
    offerToSave("save-link", rules),
  ];
  if (!(await confirm("rules_link", content))) return;
  await send("start", { rules: rules.values, are_usual: keep.isOn() }, { restart: true });
}

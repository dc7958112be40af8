// The host's choices for the next match: its seats, its rules and its CPUs.

import { segmented, toggle } from "../../kit/controls.js";
import { Dialog } from "../../kit/dialog.js";
import { button, el, redraw } from "../../kit/dom.js";
import { actions } from "../../kit/features.js";
import { t } from "../../kit/i18n.js";
import { option } from "../../kit/parts.js";
import { levelName, rulesText, scoringText } from "../../kit/phrases.js";
import { catalogue } from "../../shell/session.js";
import { pickRules } from "../rules/index.js";
import { intend, onUpdate, room } from "./relay.js";

/** @param {Py.Rules} rules */
const nameOf = ({ preset }) => t(preset ? `preset.${preset}.name` : "rules.own");

/**
 * It names the rules, and leads to the form or to their list.
 * @type {(rules: Py.Rules, mayChange: boolean, words?: string) => HTMLElement}
 */
export function setupButton(rules, mayChange, words = "gather.rules") {
  const open = mayChange ? openSetup : () => actions.in_force(rules);
  const label = t(words, { rules: nameOf(rules), n: rules.titles.length });
  const about = { "data-action": "setup", "aria-haspopup": "dialog" };
  return button(".pill", open, about, label, mayChange && el("b.change", t("gather.change")));
}

async function changeRules() {
  const rules = room && (await pickRules(room.rules.values, room.setup.seats));
  if (rules) intend({ kind: "rules", rules: rules.values });
}

function openSetup() {
  const change = (/** @type {keyof Py.Setup} */ name) => (/** @type {unknown} */ value) =>
    room && intend({ ...room.setup, [name]: value });
  const sizeName = (/** @type {number} */ n) => t("rules.seats_count", { n });
  const size = segmented(t("gather.seats"), catalogue.seats, sizeName, change("seats"));
  const level = segmented(t("gather.cpus"), catalogue.levels, levelName, change("level"));
  const about = t("gather.rivals_about");
  const rivals = toggle("rivals", t("gather.rivals"), about, false, change("has_rivals"));
  const cpus = el("div.cpus", el("h3", t("gather.cpus")), level.root, rivals.root);
  const rulesRow = el("div.options");

  function show() {
    if (!room || room.is_playing) return dialog.close();
    const { people, setup, rules } = room;
    cpus.hidden = people.length >= setup.seats;
    size.set(setup.seats);
    level.set(setup.level);
    rivals.set(setup.has_rivals);
    const lines = [nameOf(rules), rulesText(rules), scoringText(rules.scoring)];
    redraw(rulesRow, lines, () =>
      option("rules", changeRules, lines, el("b.change", t("gather.change"))),
    );
  }

  const content = [el("h3", t("rules.title")), rulesRow, el("h3", t("gather.seats")), size.root];
  const done = button("#setup-done.button.primary", () => dialog.close(), t("dialog.ok"));
  /** @type {Dialog} */
  const dialog = new Dialog("setup", t("gather.setup"), [content, cpus], done);
  dialog.closed.then(onUpdate(show));
  show();
}

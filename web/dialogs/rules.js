// The local rules: a form built from Python's catalogue, and the list of those in force.

/** @import { Catalogue, Rules, RuleValues, Switch } from "../engine/protocol.js" */
/** @import { App } from "../main.js" */
import { t } from "../i18n.js";
import { cardRow } from "../ui/card.js";
import { segmented, stepper, toggle } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { button, el, picture } from "../ui/dom.js";
import { ruleName, scoringText, titleName } from "../ui/phrases.js";
import { startNewMatch } from "./restart.js";
import { openRulesLink } from "./share.js";

/**
 * A piece of the form, and how to bring it up to date with the draft.
 * @typedef {{root: HTMLElement, update: (draft: RuleValues) => void}} Field
 * @typedef {(changes: Partial<RuleValues>) => void} Change
 */

/** @param {App} app */
export function openRules(app) {
  const { catalogue, frame } = app.match;
  if (!catalogue || !frame) return;
  const current = frame.table.rules.values;
  let draft = current;

  /** @type {Change} */
  const change = (changes) => {
    draft = /** @type {RuleValues} */ ({ ...draft, ...changes });
    for (const field of fields) field.update(draft);
    apply.disabled = isSame(draft, current);
  };
  /** @type {Field[]} */
  const fields = [];
  const add = (/** @type {Field} */ field) => {
    fields.push(field);
    return field.root;
  };
  const rowsOf = (/** @type {string} */ group) =>
    catalogue.switches
      .filter((row) => row.group === group)
      .map((row) => add(switchField(row, change)));
  const [base, ...groups] = new Set(catalogue.switches.map((row) => row.group));

  const dialog = new Dialog("rules", t("rules.title"), { holdsDraft: true });
  const restart = () => startNewMatch(app, { rules: draft });
  const apply = button(
    { id: "apply", class: "button primary", onclick: restart },
    t("rules.apply"),
  );
  dialog.body.append(
    add(presetField(catalogue, change)),
    el("h3", {}, t("rules.group.base")),
    ...rowsOf(base),
    el("h3", {}, t("rules.more")),
    ...groups.flatMap((group) => [el("h4", {}, t(`rules.group.${group}`)), ...rowsOf(group)]),
    el("h4", {}, t("rules.format")),
    ...formatFields(catalogue, () => draft, change).map(add),
  );
  const share = { id: "share-rules", onclick: () => openRulesLink(app, draft) };
  dialog.footer.append(button(share, t("rules.share")), apply);
  change({});
  dialog.show();
}

/** @param {Rules} rules */
export function openRulesInForce(rules) {
  const dialog = new Dialog("in-force", t("rules.in_force"));
  const entry = (/** @type {string} */ term, /** @type {string} */ text) => [
    el("dt", {}, term),
    el("dd", {}, text),
  ];
  const deck = t("rules.jokers_count", { n: rules.values.jokers });
  dialog.body.append(
    el(
      "dl",
      { class: "definitions" },
      ...rules.in_force.flatMap((rule) => entry(ruleName(rule), t(`rule.${rule}.about`))),
      ...entry(t("rules.format"), scoringText(rules.scoring) + t("list.dot") + deck),
    ),
  );
  dialog.show();
}

/**
 * @param {Catalogue} catalogue
 * @param {Change} change
 * @returns {Field}
 */
function presetField({ presets }, change) {
  const names = Object.keys(presets);
  const nameOf = (/** @type {string} */ name) => t(`preset.${name}.name`);
  const control = segmented(t("rules.presets"), names, nameOf, (name) => change(presets[name]));
  const about = el("p", { class: "note" });
  const update = (/** @type {RuleValues} */ draft) => {
    const name = names.find((each) => isSame(presets[each], draft));
    control.set(name);
    about.textContent = name ? t(`preset.${name}.about`) : t("rules.custom");
  };
  return { root: el("div", { id: "presets" }, control.root, about), update };
}

/**
 * @param {Switch} row
 * @param {Change} change
 * @returns {Field}
 */
function switchField({ name, example, needs }, change) {
  const plays = example ? example.split(" > ").map((play) => cardRow(play.split(" "), "tiny")) : [];
  const needed = needs.length > 0 && el("span", { class: "needs" });
  const description = [
    t(`rule.${name}.about`),
    el(
      "span",
      { class: "example" },
      ...plays.flatMap((play, index) => (index ? [picture("icon-next", "then"), play] : [play])),
      el("span", {}, t(`rule.${name}.example`)),
    ),
    needed,
  ];
  const control = toggle(name, ruleName(name), description, (isOn) => change({ [name]: isOn }));
  const update = (/** @type {RuleValues} */ draft) => {
    control.set(draft[name] === true);
    if (!needed) return;
    const missing = needs.filter((other) => !draft[other]);
    const rules = (missing.length ? missing : needs).map(ruleName).join(t("list.and"));
    needed.textContent = t(missing.length ? "rules.idle" : "rules.needs", { rules });
    needed.classList.toggle("unmet", missing.length > 0);
  };
  return { root: control.root, update };
}

/**
 * @param {Catalogue} catalogue
 * @param {() => RuleValues} draft
 * @param {Change} change
 * @returns {Field[]}
 */
function formatFields({ max_rounds, max_points }, draft, change) {
  /** @type {(name: string, least: number, most: (draft: RuleValues) => number) => Field} */
  const count = (name, least, most) => {
    const { root, set } = stepper(name, t(`rules.${name}`), (value) => change({ [name]: value }));
    return { root, update: (values) => set(Number(values[name]), least, most(values)) };
  };
  /** @type {(place: number) => Field} */
  const score = (place) => {
    const label = t("rules.points_for", { title: titleName(place) });
    const { root, set } = stepper(`points-${place}`, label, (value) =>
      change({ points: draft().points.map((old, index) => (index === place ? value : old)) }),
    );
    const update = (/** @type {RuleValues} */ { points }) =>
      set(points[place], points[place + 1] ?? -max_points, points[place - 1] ?? max_points);
    return { root, update };
  };
  return [
    count("jokers", 0, () => 2),
    count("rounds_per_set", 1, ({ sets }) => Math.floor(max_rounds / sets)),
    count("sets", 1, ({ rounds_per_set }) => Math.floor(max_rounds / rounds_per_set)),
    ...[0, 1, 2, 3].map(score),
    count("bonus", 0, () => max_points),
    { root: el("p", { class: "note" }, t("rules.format_note", { n: max_rounds })), update() {} },
  ];
}

/**
 * @param {RuleValues} one
 * @param {RuleValues} other
 */
function isSame(one, other) {
  return Object.keys(one).every((name) => String(one[name]) === String(other[name]));
}
